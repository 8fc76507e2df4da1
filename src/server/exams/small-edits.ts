import { sql } from 'drizzle-orm';
import { batched } from '../platform/db/batched.ts';
import { preparedSql } from '../platform/db/prepared.ts';
import { losesMuch } from './draft-history.ts';
import { isLive } from './policy.ts';

export interface SmallEdit {
  assessment_id: number;
  student_id: number;
  question_id: number;
  version: number;
  content: string;
  characters: number;
  saved_at: Date;
  grace_cutoff: Date;
  checkpoint_cutoff: Date;
}

// An attempt that is locked is passed over, so that one student's submit never holds up the others' saves.
// The plan is made before an exam, when drafts and open attempts are few. `materialized` and `any` keep it from reading
// every draft, and `coalesce` from reading the whole index of open attempts.
const update = preparedSql<{ place: number; version: number }>(
  'small-edits',
  sql`
  with sent as materialized (
    select edit.*, attempt.id as attempt_id
    from json_to_recordset(${sql.placeholder('edits')}::text::json) as edit (
      place integer, assessment_id integer, student_id integer, question_id integer, version integer, content text,
      characters integer, saved_at timestamptz, grace_cutoff timestamptz, checkpoint_cutoff timestamptz
    ), lateral (
      select attempts.id
      from attempts
      join assessments on assessments.id = attempts.assessment_id
      join papers on papers.id = assessments.paper_id
      where attempts.assessment_id = edit.assessment_id and attempts.student_id = edit.student_id
        and coalesce(attempts.submitted_at, attempts.expired_at) is null and ${isLive}
        and (attempts.deadline_at is null or attempts.deadline_at > edit.grace_cutoff)
      for no key update of attempts skip locked
    ) as attempt
  )
  update drafts
  set content = sent.content, characters = sent.characters, saved_at = sent.saved_at, version = drafts.version + 1
  from sent
  where drafts.attempt_id = any(array(select attempt_id from sent))
    and drafts.attempt_id = sent.attempt_id and drafts.question_id = sent.question_id and drafts.version = sent.version
    and drafts.checkpoint_at > sent.checkpoint_cutoff
    and not ${losesMuch(sql`drafts.content`, sql`sent.content`)}
  returning sent.place, drafts.version`,
);

/**
 * The usual save, a small edit to a stored draft, which a whole class sends every few seconds. Gives the new version.
 * Any other save writes nothing and gives none, and so does the second of two saves of one draft.
 */
export const saveSmallEdit = batched(async (db, edits: SmallEdit[]) => {
  const saved = await update(db, { edits: JSON.stringify(edits.map((edit, place) => ({ ...edit, place }))) });
  return edits.map((_, place) => saved.find((row) => row.place === place)?.version);
});
