import { getAssessment, participantsOf } from '../../exams/assessment-queries.ts';
import { durationOf, hasEnded } from '../../exams/deadline.ts';
import { readAcademy } from '../../people/academy.ts';
import type { Context } from '../../platform/context.ts';

const DAY = new Intl.DateTimeFormat('ko-KR', {
  timeZone: 'Asia/Seoul',
  month: 'long',
  day: 'numeric',
  weekday: 'short',
});
const TIME = new Intl.DateTimeFormat('ko-KR', { timeZone: 'Asia/Seoul', timeStyle: 'short', hourCycle: 'h23' });

/** The link stands on a line of its own, where a messenger cannot take the next word for part of it. */
export async function composeNotice({ db, now }: Context, assessmentId: number, address: string) {
  const { assessment, paper } = await getAssessment(db, assessmentId);
  const { title, description, settings } = assessment;
  const academy = await readAcademy(db);
  const url = `${address}/student/assessments/${assessmentId}`;
  const minutes = durationOf(settings, paper.durationMinutes, null);
  const ifAhead = (label: string, moment: string | null | undefined) =>
    moment && new Date(moment) > now() && `${label}: ${DAY.format(new Date(moment))} ${TIME.format(new Date(moment))}`;
  const terms = [
    ifAhead('시작', settings.opens_at),
    ifAhead('마감', settings.due_at),
    minutes && `제한 시간: ${minutes}분`,
  ];
  const message = (...lines: string[]) =>
    [`[${academy.name || '논술'}] ${title}`, ...lines, ...terms, url].filter(Boolean).join('\n');
  const unsubmitted = (await participantsOf(db, assessmentId)).filter(
    ({ attempt, archivedAt }) => !attempt.submittedAt && !archivedAt,
  );
  const missing = unsubmitted.filter(({ attempt }) => !hasEnded(attempt, now()));
  return {
    url,
    announcement: message('새 평가가 배정되었습니다. 아래 링크에서 답안을 써 주세요.', description),
    reminder: message('아직 답안이 제출되지 않았습니다. 아래 링크에서 답안을 쓰고 제출해 주세요.'),
    missing: missing.map(({ name }) => name),
    expired_count: unsubmitted.length - missing.length,
  };
}
