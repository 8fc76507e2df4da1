import { and } from 'drizzle-orm';
import type { AnswerGroup, ClassPoint } from '../../../contract/calls/class-marking.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { workOut } from '../../../contract/reviewed-result.ts';
import { tickRows } from '../../../contract/tick-rows.ts';
import { groupingKey } from '../../../marking/short/index.ts';
import { inClass } from '../../people/classes/queries.ts';
import type { Db } from '../../platform/db/database.ts';
import { reviews } from '../../platform/db/schema/submissions.ts';
import { isBeingMarked, readCases } from '../cases.ts';
import { byStudents } from '../filters.ts';
import { isMarkedAlike } from '../marking-terms.ts';
import { savedWork, type Work } from '../saved-work.ts';
import type { Scope } from './scope.ts';

interface Marked {
  id: number;
  waits: boolean;
  work: Work;
}

function pointsAcross(marked: Marked[]): ClassPoint[] {
  const points = new Map<string, ClassPoint>();
  for (const { id: review_id, work } of marked) {
    for (const { on, id, kind, text, judged, ticked } of tickRows(work.subject, work.decisions.ticks)) {
      const key = JSON.stringify([on, id, text]);
      const point = points.get(key) ?? { on, id, kind, text, rulings: [] };
      const { verdict = null, evidence = [], note = null } = judged ?? {};
      point.rulings.push({ review_id, judged: verdict, ticked, evidence, note });
      points.set(key, point);
    }
  }
  return [...points.values()].sort((a, b) => Number(a.on === 'criterion') - Number(b.on === 'criterion'));
}

/** The largest group of each blank first. An answer that a teacher has ticked or approved is decided, and in none. */
function unmatchedGroups(marked: Marked[]): AnswerGroup[] {
  const groups = new Map<string, AnswerGroup>();
  for (const { id: reviewId, waits, work } of marked) {
    if (!waits || work.subject.question.kind !== 'short') continue;
    for (const [blank, { id, on, judged, ticked }] of tickRows(work.subject, work.decisions.ticks).entries()) {
      const written = judged?.evidence[0]?.quote;
      if (on !== 'point' || ticked || judged?.verdict !== 'wrong' || !written) continue;
      const key = `${blank} ${groupingKey(written)}`;
      const group = groups.get(key) ?? { blank, point_id: id, forms: [], review_ids: [] };
      group.forms.push(written);
      group.review_ids.push(reviewId);
      groups.set(key, group);
    }
  }
  const commonestFirst = (forms: string[]) => {
    const uses = (form: string) => forms.filter((other) => other === form).length;
    return [...new Set(forms)].sort((a, b) => uses(b) - uses(a));
  };
  return [...groups.values()]
    .map((group) => ({ ...group, forms: commonestFirst(group.forms) }))
    .sort((a, b) => a.blank - b.blank || b.review_ids.length - a.review_ids.length);
}

export async function readOverview(db: Db, { assessmentTitle, question, where }: Scope, className?: string) {
  const chosen = and(where, className ? byStudents(db, inClass(className)) : undefined);
  const cases = await readCases(db, chosen).limit(LIMITS.pageSize);
  const marked = cases.map((held) => ({
    held,
    id: held.review.id,
    waits: held.review.status !== 'approved',
    work: savedWork(held),
  }));
  const { title, kind, answer_key } = question.content;
  return {
    assessment_title: assessmentTitle,
    question: { id: question.id, paper_id: question.paperId, number: question.number, title, kind, answer_key },
    total: await db.$count(reviews, chosen),
    outdated: marked.filter(({ held, waits }) => waits && !isMarkedAlike(held.question, question.content)).length,
    answers: marked.map(({ held, waits, work }) => ({
      review_id: held.review.id,
      student_name: held.studentName,
      class_name: held.className,
      status: held.review.status,
      answer: held.answer,
      score: workOut(work.subject, work.decisions).score,
      is_provisional: waits && isBeingMarked(held),
    })),
    points: pointsAcross(marked),
    groups: unmatchedGroups(marked),
  };
}
