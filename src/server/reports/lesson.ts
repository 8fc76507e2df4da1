import { setImmediate as nextTurn } from 'node:timers/promises';
import { desc, eq, inArray } from 'drizzle-orm';
import { squeeze } from '../../korean/plain-text.ts';
import { participantsOf } from '../exams/assessment-queries.ts';
import type { Db } from '../platform/db/database.ts';
import { reviews } from '../platform/db/schema/submissions.ts';
import type { Actor } from '../platform/sessions.ts';
import { standingResults } from '../reviewing/standing.ts';
import { groupsOf } from './figures.ts';
import { findAssessment } from './queries.ts';

const ANSWERS_READ = 1_000;
const ANSWERS_AT_ONCE = 50;
const POINTS_SHOWN = 4;
const EXAMPLES_SHOWN = 3;
/** A shorter name or number is as likely to be an ordinary word or figure. */
const SHORTEST_NAME = 2;
const SHORTEST_NUMBER = 5;

/** Every verdict on a key point, as the teacher left it, and the answers that they come from. */
async function readVerdicts(db: Db, actor: Actor, ids: number[]) {
  const marked = [];
  for (let from = 0; from < ids.length; from += ANSWERS_AT_ONCE) {
    const results = await standingResults(db, actor, inArray(reviews.id, ids.slice(from, from + ANSWERS_AT_ONCE)));
    for (const { ai_evaluation, status, final_score, question_id, question_number, question_title } of results) {
      if (!ai_evaluation?.key_points.length) continue;
      marked.push({
        question: { question_id, number: question_number, title: question_title },
        approved: status === 'approved',
        score: final_score ?? 0,
        points: ai_evaluation.key_points,
      });
    }
    await nextTurn();
  }
  const verdicts = marked.flatMap(({ points, ...answer }) =>
    points.flatMap((point) => (point.verdict === 'unsure' ? [] : { ...answer, ...point })),
  );
  return { marked, verdicts };
}

type Judged = Awaited<ReturnType<typeof readVerdicts>>['verdicts'][number];

/** Approved answers first, then the best. Two that say it in the same words count once. */
function examplesOf(verdicts: Judged[], unnamed: (text: string) => string) {
  const made = verdicts
    .filter(({ verdict, evidence }) => verdict === 'met' && evidence.length > 0)
    .sort((a, b) => Number(b.approved) - Number(a.approved) || b.score - a.score)
    .map(({ evidence, approved }) => ({ text: evidence.map(({ quote }) => quote).join(' '), approved }));
  return groupsOf(made, ({ text }) => squeeze(text))
    .slice(0, EXAMPLES_SHOWN)
    .map(([{ text, approved }]) => ({ text: unnamed(text), approved }));
}

function missedPoints(verdicts: Judged[], unnamed: (text: string) => string) {
  const lost = ({ missed, partial, judged }: Record<'missed' | 'partial' | 'judged', number>) =>
    (missed + partial / 2) / judged;
  return groupsOf(verdicts, ({ text }) => text)
    .map((group) => ({
      group,
      judged: group.length,
      missed: group.filter(({ credit }) => credit === 0).length,
      partial: group.filter(({ verdict }) => verdict === 'partial').length,
    }))
    .filter((counts) => lost(counts) > 0)
    .sort((a, b) => lost(b) - lost(a) || b.judged - a.judged)
    .slice(0, POINTS_SHOWN)
    .map(({ group, ...counts }) => ({
      ...counts,
      text: group[0].text,
      skill: group[0].skill,
      examples: examplesOf(group, unnamed),
    }));
}

export async function lessonReport(db: Db, actor: Actor, assessmentId: number) {
  const { title } = await findAssessment(db, assessmentId);
  const newest = await db
    .select({ id: reviews.id })
    .from(reviews)
    .where(eq(reviews.assessmentId, assessmentId))
    .orderBy(desc(reviews.id))
    .limit(ANSWERS_READ + 1);
  const ids = newest.slice(0, ANSWERS_READ).map(({ id }) => id);
  const { marked, verdicts } = await readVerdicts(db, actor, ids);
  const names = (await participantsOf(db, assessmentId))
    .flatMap(({ name, studentNumber }) => [
      ...(name.length >= SHORTEST_NAME ? [name] : []),
      ...(studentNumber && studentNumber.length >= SHORTEST_NUMBER ? [studentNumber] : []),
    ])
    .sort((a, b) => b.length - a.length);
  const unnamed = (text: string) => names.reduce((rest, name) => rest.replaceAll(name, '○○○'), text);
  return {
    title,
    answer_count: marked.length,
    unapproved_count: marked.filter(({ approved }) => !approved).length,
    capped: newest.length > ANSWERS_READ,
    questions: groupsOf(verdicts, ({ question }) => question.question_id)
      .map((group) => ({ ...group[0].question, points: missedPoints(group, unnamed) }))
      .filter(({ points }) => points.length > 0)
      .sort((a, b) => a.number - b.number),
  };
}
