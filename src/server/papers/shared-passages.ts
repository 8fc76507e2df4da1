import { eq } from 'drizzle-orm';
import type { PaperPassage } from '../../contract/calls/papers.ts';
import { isSamePassage } from '../../contract/passages.ts';
import type { Passage, PassageChange, QuestionContent } from '../../contract/question.ts';
import type { Db } from '../platform/db/database.ts';
import { papers, questions } from '../platform/db/schema/papers.ts';
import { conflict } from '../platform/http/errors.ts';
import { type Author, keepRevision } from '../platform/revisions.ts';
import { type Rebasing, rebaseChange } from './passage-history.ts';
import { questionsOfPaper, selectQuestions } from './queries.ts';
import { paperRecord, passageChangesRecord, questionRecord } from './records.ts';
import type { PaperRow, QuestionRow } from './views.ts';

/** The paper's own passages, then those that its questions hold, each once. */
export async function passagesOfPaper(db: Db, paper: PaperRow): Promise<PaperPassage[]> {
  const distinct = new Map<string, PaperPassage>();
  const entryOf = ({ key, content }: Passage) => {
    const identity = JSON.stringify([key, content]);
    const entry = distinct.get(identity) ?? { key, content, questions: [] };
    distinct.set(identity, entry);
    return entry;
  };
  for (const passage of paper.data.passages) entryOf(passage);
  for (const { id, number, content } of await questionsOfPaper(db, paper.id)) {
    for (const entry of new Set(content.passages.map(entryOf))) entry.questions.push({ id, question_number: number });
  }
  return [...distinct.values()];
}

/** Null where none of the changes applies. They apply at once, so two passages can swap keys. */
function afterChanges(passages: Passage[], changes: PassageChange[]): Passage[] | null {
  const changed = passages.map((passage) => changes.find(({ from }) => isSamePassage(from, passage))?.to ?? passage);
  return changed.some((passage, index) => passage !== passages[index]) ? changed : null;
}

const keyCount = (passages: Passage[]) => new Set(passages.map(({ key }) => key)).size;

function refuseKeyClash({ number, content }: QuestionRow, changed: Passage[]): void {
  if (keyCount(changed) < keyCount(content.passages)) {
    throw conflict(`문제 ${number}에 같은 기호의 제시문이 이미 있습니다. 다른 기호를 써주세요.`);
  }
}

/** Key points name passages by key, and follow a key that changes. */
function withPassages(content: QuestionContent, passages: Passage[]): QuestionContent {
  const newKeys = new Map(content.passages.map(({ key }, index) => [key, passages[index]?.key]));
  const keyPoints = content.rubric.keyPoints.map((point) => ({
    ...point,
    passages: point.passages.map((key) => newKeys.get(key) ?? key),
  }));
  return { ...content, passages, rubric: { ...content.rubric, keyPoints } };
}

interface ChangeOptions extends Rebasing {
  author: Author;
  /** A question whose passages the caller is about to write itself. */
  exceptQuestion?: number;
}

/** Changes passages wherever the paper, which the caller has locked, holds them. Snapshots are copies and stay. */
export async function changePassages(tx: Db, paper: PaperRow, sent: PassageChange[], options: ChangeOptions) {
  if (sent.length === 0) return;
  const { author, exceptQuestion } = options;
  const rows = await selectQuestions(tx, eq(questions.paperId, paper.id)).for('no key update', { of: questions });
  const held = [...paper.data.passages, ...rows.flatMap(({ content }) => content.passages)];
  const changes: PassageChange[] = [];
  for (const { from, to } of sent) {
    const change = await rebaseChange(tx, paper, held, { from, to }, options);
    if (!isSamePassage(change.from, change.to)) changes.push(change);
  }
  if (changes.length === 0) return;

  for (const question of rows) {
    const passages = afterChanges(question.content.passages, changes);
    if (!passages || question.id === exceptQuestion) continue;
    refuseKeyClash(question, passages);
    const version = await keepRevision(tx, questionRecord(question), author);
    await tx
      .update(questions)
      .set({ content: withPassages(question.content, passages), version, updatedAt: author.at })
      .where(eq(questions.id, question.id));
  }
  await keepRevision(tx, passageChangesRecord(paper, changes), author);
  const version = await keepRevision(tx, paperRecord(paper), author);
  const passages = afterChanges(paper.data.passages, changes) ?? paper.data.passages;
  await tx
    .update(papers)
    .set({ data: { ...paper.data, passages }, version, updatedAt: author.at })
    .where(eq(papers.id, paper.id));
}
