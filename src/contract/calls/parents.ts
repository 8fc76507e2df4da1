import * as z from 'zod';
import { onSeoulClock } from '../../korean/seoul-time.ts';
import { defineCalls } from '../call.ts';
import { id, idParams, pageOf, pageQuery, timestamp, wholeNumber } from '../common.ts';
import { LIMITS } from '../limits.ts';
import { skill } from '../rubric.ts';
import { annotation } from '../teacher-marks.ts';

/** The note's limits are what its box on the one page holds. */
export const PARENT_LIMITS = { noteCharacters: 300, noteLines: 3, days: 366, linkDays: 30, linksPerStudent: 20 };

/** With fewer other students than this, an average would say too much about each of them. */
export const FEWEST_OTHERS = 5;

const DAY_MS = 24 * 60 * 60 * 1000;

const day = z.iso
  .date('날짜를 2026-03-02처럼 입력해주세요.')
  .refine((text) => text.startsWith('2'), '연도는 2000년부터 2999년까지 입력할 수 있습니다.');

/** Days in Seoul, both included. */
const periodFields = { first_day: day, last_day: day };
export type Period = Record<keyof typeof periodFields, string>;

/** A whole month of the calendar, so that a note begun today is under the same period tomorrow. */
export function monthPeriod(monthsAgo: number, now = new Date()): Period {
  const today = onSeoulClock(now);
  const dayOf = (month: number, day: number) =>
    new Date(Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + month, day)).toISOString().slice(0, 10);
  return { first_day: dayOf(-monthsAgo, 1), last_day: dayOf(1 - monthsAgo, 0) };
}

export function periodProblem({ first_day, last_day }: Period): string | undefined {
  const days = (Date.parse(last_day) - Date.parse(first_day)) / DAY_MS + 1;
  if (Number.isNaN(days)) return '시작일과 종료일을 입력해주세요.';
  if (days < 1) return '종료일이 시작일보다 빠릅니다.';
  return days > PARENT_LIMITS.days ? '기간은 1년까지 고를 수 있습니다.' : undefined;
}

function checkPeriod(period: Period, context: z.RefinementCtx) {
  const message = periodProblem(period);
  if (message) context.addIssue({ code: 'custom', message });
}

const work = z.object({
  title: z.string(),
  at: timestamp,
  /** `waiting` is handed in with no released total, and `open` is not yet due. */
  state: z.enum(['scored', 'unreviewed', 'waiting', 'open', 'missing']),
  score: z.number().nullable(),
  /** Of all who have a released total, to a whole point. Null where they are too few. */
  average: z.number().nullable(),
});

const parentReport = z.object({
  academy_name: z.string(),
  academy_contact: z.string(),
  student_name: z.string(),
  first_day: z.string(),
  last_day: z.string(),
  /** Assigned work, oldest first. */
  work: z.array(work),
  /** Practices and rewrites handed in. */
  extra_count: z.number(),
  /** Each skill's share of its credit, in each piece of assigned work that tested it. */
  skills: z.array(z.object({ skill, points: z.array(z.object({ at: timestamp, percent: z.number() })) })),
  /** The notes' places count from the start of `text`. */
  excerpt: z.object({ source: z.string(), text: z.string(), notes: z.array(annotation) }).nullable(),
  note: z.string(),
});
export type ParentReport = z.output<typeof parentReport>;

const parentLink = z.object({
  id: z.number(),
  first_day: z.string(),
  last_day: z.string(),
  created_by_name: z.string(),
  expires_at: timestamp,
});

/** `links` are all of the student's that still work, whatever their period. */
const preparedReport = z.object({ student_id: z.number(), report: parentReport, links: z.array(parentLink) });
export type PreparedReport = z.output<typeof preparedReport>;

const note = z
  .string()
  .trim()
  .max(PARENT_LIMITS.noteCharacters)
  .refine(
    (text) => text.split('\n').length <= PARENT_LIMITS.noteLines,
    `한 쪽에 들어가도록 ${PARENT_LIMITS.noteLines}문단까지만 쓸 수 있습니다.`,
  );

export const parentCalls = defineCalls({
  'GET /parent-reports': {
    summary: "Parents' reports over a period, for one student or for a class in order of name",
    access: 'staff',
    query: pageQuery
      .extend({
        ...periodFields,
        student_id: id.optional(),
        class_name: z.string().trim().min(1).max(LIMITS.nameCharacters).optional(),
        limit: wholeNumber(1, LIMITS.studentsPerPrint).default(LIMITS.studentsPerPrint),
      })
      .refine(({ student_id, class_name }) => student_id ?? class_name, '학생이나 반을 선택해주세요.')
      .superRefine(checkPeriod),
    reply: pageOf(preparedReport),
  },
  'PUT /users/:id/report-note': {
    summary: "Write the teacher's note for one student and period. A 409 holds a `note` that was saved meanwhile",
    access: 'staff',
    params: idParams,
    body: z.object({ ...periodFields, note, seen_note: note.optional() }).superRefine(checkPeriod),
    reply: null,
  },
  'POST /users/:id/parent-links': {
    summary: "Make a link to one student's report. Its address is given this once",
    access: 'staff',
    params: idParams,
    body: z.object(periodFields).superRefine(checkPeriod),
    reply: parentLink.extend({ url: z.string() }),
  },
  'DELETE /parent-links/:id': {
    summary: "Revoke a parent's link",
    access: 'staff',
    params: idParams,
    reply: null,
  },
  // The code follows a link's # and comes in the body, so that no proxy's log holds it either.
  'POST /parent-report': {
    summary: "The report that a parent's link opens",
    access: 'public',
    body: z.object({ code: z.string().max(100) }),
    reply: parentReport.extend({ expires_at: timestamp }),
  },
});
