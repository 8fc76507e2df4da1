// What staff edit of an assessment: its title, description and settings.
import { and, eq, lte } from 'drizzle-orm';
import type { AssessmentDetails, Endings } from '../../contract/calls/assessments.ts';
import type { Parsed } from '../../contract/calls.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { holdStudent } from '../people/hold-student.ts';
import type { Db } from '../platform/db/database.ts';
import { assessments, attempts } from '../platform/db/schema/assessments.ts';
import { conflict, found, invalidField } from '../platform/http/errors.ts';
import { type Author, revise, type Versioned } from '../platform/revisions.ts';
import { getAssessment } from './assessment-queries.ts';
import { changeSettings } from './assessment-settings.ts';
import { IS_OPEN } from './deadline.ts';

type AssessmentRecord = typeof assessments.$inferSelect;
type Change = Parsed<'PATCH /assessments/:id', 'body'>;

export function detailsOf({ id, version, ownerId, title, description, settings }: AssessmentRecord) {
  const { result_release, duration_minutes = 'paper', opens_at = null, due_at = null } = settings;
  const value = { title, description, settings: { result_release, duration_minutes, opens_at, due_at } } as const;
  const record: Versioned<AssessmentDetails> = { kind: 'assessment', id, version, value };
  return { ...record, studentId: ownerId ?? undefined };
}

function checkKind({ kind }: AssessmentRecord, settings: Change['settings']): void {
  if (kind === 'practice' && settings?.result_release === 'after_approval') {
    throw invalidField(['settings', 'result_release'], '개인 연습의 결과는 언제나 바로 공개됩니다.');
  }
  if (kind === 'rewrite' && (settings?.duration_minutes || settings?.opens_at || settings?.due_at)) {
    throw invalidField('settings', '다시 쓰기에는 시간 제한을 둘 수 없습니다.');
  }
}

/** Open attempts whose time is up, which the server is about to end. */
const outOfTime = (tx: Db, id: number, now: Date) =>
  tx
    .select({ id: attempts.id, startedAt: attempts.startedAt })
    .from(attempts)
    .where(and(eq(attempts.assessmentId, id), IS_OPEN, lte(attempts.deadlineAt, now)));

/** Applies the settings, and counts the attempts that they end at once. */
async function applySettings(tx: Db, id: number, settings: AssessmentDetails['settings'], now: Date): Promise<Endings> {
  const before = new Set((await outOfTime(tx, id, now)).map((attempt) => attempt.id));
  await changeSettings(tx, id, settings, now);
  const ended = (await outOfTime(tx, id, now)).filter((attempt) => !before.has(attempt.id));
  const writing = ended.filter(({ startedAt }) => startedAt).length;
  return { writing, not_started: ended.length - writing };
}

export function changeAssessment(db: Db, id: number, change: Change, author: Author): Promise<void> {
  return db.transaction(async (tx) => {
    const { assessment } = await getAssessment(tx, id);
    checkKind(assessment, change.settings);
    if (assessment.ownerId) await holdStudent(tx, assessment.ownerId);
    const [row] = await tx.select().from(assessments).where(eq(assessments.id, id)).for('no key update');
    const { changed, value, version } = await revise(tx, detailsOf(found(row, MESSAGES.assessmentNotFound)), {
      ...author,
      basedOn: change,
      edit: (seen) => ({
        title: change.title ?? seen.title,
        description: change.description ?? seen.description,
        settings: { ...seen.settings, ...change.settings },
      }),
    });
    if (!changed) return;
    const { title, description, settings } = value;
    await tx.update(assessments).set({ title, description, version }).where(eq(assessments.id, id));

    const endings = await applySettings(tx, id, settings, author.at);
    const { accepted_endings: accepted = endings } = change;
    // Throwing rolls the change back, so the count comes from the very rules that would have ended them.
    if (endings.writing > accepted.writing || endings.not_started > accepted.not_started) {
      const count = endings.writing + endings.not_started;
      throw conflict(`이대로 저장하면 학생 ${count}명의 응시가 바로 끝납니다.`, { endings });
    }
  });
}
