// A passage has no id: it is known by its key and text, and followed through the changes made to its paper's passages.
import { merge } from '../../contract/merge.ts';
import { isSamePassage } from '../../contract/passages.ts';
import type { Passage, PassageChange } from '../../contract/question.ts';
import type { BasedOn } from '../../contract/revisions.ts';
import type { Db } from '../platform/db/database.ts';
import { conflict } from '../platform/http/errors.ts';
import { overlapConflict, readHistory } from '../platform/revisions.ts';
import { passageChangesRecord } from './records.ts';
import type { PaperRow } from './views.ts';

const GONE = '고치려는 제시문이 그사이 바뀌었거나 삭제되었습니다. 입력한 내용을 복사해 두고 화면을 새로 고쳐주세요.';

/** Newest first. */
const changesTo = async (db: Db, paper: PaperRow) =>
  (await readHistory(db, passageChangesRecord<PassageChange[]>(paper, []))).revisions;

export async function passageHistory(db: Db, paper: PaperRow, current: Passage) {
  let later = current;
  const revisions = (await changesTo(db, paper)).flatMap((revision) => {
    const change = revision.value.find(({ to }) => isSamePassage(to, later));
    if (!change) return [];
    later = change.from;
    return { ...revision, value: change.from };
  });
  return { current, version: paper.version, revisions };
}

export interface Rebasing {
  resolution: BasedOn['resolution'];
  /** The version that a conflict states, and so the one that its resolution must name. */
  version: number;
}

/** Restates a change against the passage as it is now, where someone has changed that since the sender saw it. */
export async function rebaseChange(
  db: Db,
  paper: PaperRow,
  held: Passage[],
  change: PassageChange,
  { resolution, version }: Rebasing,
): Promise<PassageChange> {
  const isHeld = (passage: Passage) => held.some((other) => isSamePassage(other, passage));
  if (isHeld(change.from)) return change;

  let current = change.from;
  let savedBy: string | null = null;
  for (const { value, replaced_by } of (await changesTo(db, paper)).toReversed()) {
    const next = value.find(({ from }) => isSamePassage(from, current));
    if (next) [current, savedBy] = [next.to, replaced_by];
  }
  if (!isHeld(current)) throw conflict(GONE);

  const { value, overlaps } = merge(change.from, change.to, current, resolution?.keep);
  if (overlaps.length > 0 && resolution?.version !== version) {
    throw overlapConflict({ current, version, overlaps, saved_by: savedBy });
  }
  return { from: current, to: value };
}
