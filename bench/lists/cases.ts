// The requests that are measured: every list, search, dashboard and report, as the screens ask for them.
import { calls } from '../../src/contract/calls.ts';

/** What the requests are about: a student, and one of their answers with all that it belongs to. */
export interface Subject {
  student: number;
  studentName: string;
  className: string;
  university: number;
  paper: number;
  question: number;
  assessment: number;
  submission: number;
  answer: number;
}

export interface Case {
  role: 'teacher' | 'student';
  /** As the route table has it. */
  route: string;
  /** `:id` and `:question_id` in the route, and a value that starts with a colon in the query, come from the subject. */
  id?: keyof Subject;
  query: Record<string, string | number>;
  /** The reply holds every row there is, so it is the time for each row that must hold. */
  everyRow?: boolean;
}

const PAGE = { limit: 20 };
const ALL = { limit: 1000 };
const NO_HIT = '없는말';

type Query = Case['query'];
const asked = (role: Case['role'], route: string, queries: Query[] = [{}], more = {}): Case[] =>
  queries.map((query) => ({ role, route, query, ...more }));
const teacher = (route: string, queries?: Query[], more?: object) => asked('teacher', route, queries, more);
const student = (route: string, queries?: Query[], more?: object) => asked('student', route, queries, more);
const both = (route: string, queries?: Query[], more?: object) => [
  ...teacher(route, queries, more),
  ...student(route, queries, more),
];
/** With no search, with each of those given, and with one that finds nothing. */
const searched = (base: Query, ...searches: string[]) => [
  base,
  ...[...searches, NO_HIT].map((search) => ({ ...base, search })),
];
const paged = (...filters: Query[]) => filters.map((filter) => ({ ...PAGE, ...filter }));

export const CASES: Case[] = [
  ...teacher('/dashboard'),
  ...teacher('/marking/status'),
  ...teacher('/reports/marker'),
  ...both('/users/:id/report', [{}], { id: 'student' }),
  ...['report', 'scores.xlsx', 'progress', 'lesson', 'overlaps'].flatMap((end) =>
    teacher(`/assessments/:id/${end}`, [{}], { id: 'assessment' }),
  ),
  ...teacher('/print/assessments/:id', [{ status: 'approved' }, { status: 'all' }], { id: 'assessment' }),
  ...teacher('/parent-reports', [{ student_id: ':student', first_day: '2026-01-01', last_day: '2026-12-31' }]),
  ...teacher('/inquiries'),
  ...both('/reviews/:id/inquiries', [{}], { id: 'answer' }),
  ...student('/results/unread'),
  ...student('/results/by-paper'),
  ...both('/print/submissions/:id', [{}], { id: 'submission' }),

  // 김 is in a fifth of the names, 모의 in half of the papers' titles, and 정 in both names and questions.
  ...teacher('/reviews', [
    ...searched(PAGE, ':studentName', '김', '모의', '정'),
    ...searched({ ...PAGE, status: 'pending_review' }, '김'),
    ...paged({ status: 'approved' }, { status: 'approved', search: '모의' }, { skip: 200 }),
    ...paged({ student_id: ':student' }, { exam_paper_id: ':paper' }, { university_id: ':university' }),
    ...paged({ assessment_id: ':assessment' }, { question_id: ':question' }),
    ...paged({ university_id: ':university', search: '김' }),
    { ...ALL, status: 'pending_review' },
  ]),
  ...student('/reviews', searched(PAGE, '모의')),
  ...both('/reviews/submission/:id', [{}], { id: 'submission' }),
  ...teacher('/review-queue', [
    {},
    { assessment_id: ':assessment' },
    { assessment_id: ':assessment', question_id: ':question' },
  ]),
  ...teacher('/review-queue/groups'),
  ...teacher('/reports/marked'),

  ...teacher('/submissions', searched(PAGE, ':studentName', '김', '모의', '주간', '연')),
  ...student('/submissions', searched(PAGE, '모의')),
  ...both('/submissions/user/:id', [PAGE], { id: 'student' }),
  ...both('/submissions/exam-paper/:id', [PAGE], { id: 'paper' }),

  ...teacher('/assessments', [
    ...searched(PAGE, '1반 12주차', '주간'),
    ...paged({ student_id: ':student' }, { exam_paper_id: ':paper' }),
  ]),
  ...student('/assessments', paged({ status: 'pending' }, { status: 'completed' }, { search: '주간' })),
  ...both('/assessments/:id', [{}], { id: 'assessment' }),

  ...teacher('/users', [
    ...searched({ ...PAGE, role: 'student' }, ':studentName', '김', 'student0_1'),
    { ...ALL, role: 'student', class_name: ':className' },
    { ...ALL, role: 'teacher' },
  ]),
  ...teacher('/users', [{ ...ALL, role: 'student' }], { everyRow: true }),
  ...teacher('/classes', [{}], { everyRow: true }),

  ...both('/universities', [ALL]),
  ...teacher('/exam-papers', [
    ...searched(PAGE, '75회', '모의'),
    ...paged({ university_id: ':university', year: 2026 }),
  ]),
  ...teacher('/exam-papers', [ALL], { everyRow: true }),
  ...student('/exam-papers', searched({ limit: 24 }, '모의')),
  ...both('/exam-papers/:id/questions', [{}], { id: 'paper' }),
  ...teacher('/exam-papers/:id/passages', [{}], { id: 'paper' }),
  ...both('/questions', searched(PAGE, '비교')),
  ...teacher('/comments', searched({ limit: 4 }, '뜻 비교')),

  ...student('/assessments/:id/notes', [{}], { id: 'assessment' }),
  ...student('/assessments/:id/drafts/:question_id/versions', [{}], { id: 'assessment' }),
  ...both('/assessments/:id/late-answers', [{ student_id: ':student' }], { id: 'assessment' }),
  ...student('/photos', [{ assessment_id: ':assessment' }]),
  ...both('/answers/:id/photos', [{}], { id: 'answer' }),
];

export function pathOf({ route, id, query }: Case, subject: Subject) {
  const filled = Object.entries(query).map(([name, value]) => [
    name,
    String(String(value).startsWith(':') ? subject[String(value).slice(1)] : value),
  ]);
  const path = route.replace(':id', String(subject[id])).replace(':question_id', String(subject.question));
  return `${path}?${new URLSearchParams(filled)}`;
}

export const nameOf = ({ role, route, query }: Case) =>
  [role[0], route, ...Object.entries(query).map((pair) => pair.join('='))].join(' ');

/** The lists, dashboards and reports of the route table that have no case. */
export function routesWithoutCase() {
  return Object.entries(calls)
    .filter(
      ([key, { reply }]) => key.startsWith('GET ') && (reply?.shape?.items || /report|dashboard|print|xlsx/.test(key)),
    )
    .map(([key]) => key.slice('GET '.length))
    .filter((route) => !CASES.some((one) => one.route === route));
}
