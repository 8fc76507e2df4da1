// What happens in the demo academy. Every name, score and remark here is invented.

export const ACADEMY = {
  name: '데모 논술학원',
  contact: 'demo@example.com',
  contact_url: 'mailto:demo@example.com',
  privacy_officer: '데모 원장',
  retention: '데모 폴더를 지울 때까지',
};

export type PaperName = 'classify' | 'compare' | 'apply';

export const STUDENTS = ['김하늘', '이도윤', '박서아', '최민준', '정유나', '강시우', '윤채원', '한지호'] as const;
export type StudentName = (typeof STUDENTS)[number];

export const classOf = (name: StudentName) => (STUDENTS.indexOf(name) < 4 ? '월요반' : '토요반');

/** The one whose login is printed, so she has work in every state. */
export const DEMO_STUDENT: StudentName = '김하늘';

/** Registered, but has never logged in. */
export const NEWCOMER: StudentName = '한지호';

export interface Piece {
  student: StudentName;
  daysAgo: number;
  /** For each question in turn, the number of a sample answer to it. Later questions are left blank. */
  answers: number[];
  /** `corrected` is approved with the teacher's ticks and remarks, `accepted` as the marker left it. */
  state: 'draft' | 'waiting' | 'accepted' | 'corrected';
}

interface Homework {
  title: string;
  description: string;
  paper: PaperName;
  daysAgo: number;
  dueInDays?: number;
  /** The numbers of those that are asked, where not all are. */
  questions?: number[];
  /** Those with no piece have not started. */
  students: readonly StudentName[];
  pieces: Piece[];
}

export const OPENED_DAYS_AGO = 35;

export const HOMEWORK: Homework[] = [
  {
    title: '[데모] 1회차 분류·요약',
    description: '네 제시문을 두 입장으로 나누고, 각 입장을 자기 말로 요약합니다.',
    paper: 'classify',
    daysAgo: 28,
    students: STUDENTS,
    pieces: [
      { student: '이도윤', daysAgo: 27.9, answers: [1], state: 'accepted' },
      { student: '김하늘', daysAgo: 27, answers: [3], state: 'corrected' },
      { student: '박서아', daysAgo: 26.8, answers: [8], state: 'corrected' },
      { student: '최민준', daysAgo: 26.1, answers: [4], state: 'corrected' },
      { student: '정유나', daysAgo: 25.9, answers: [5], state: 'corrected' },
      { student: '강시우', daysAgo: 25, answers: [6], state: 'accepted' },
      { student: '윤채원', daysAgo: 24.2, answers: [7], state: 'corrected' },
    ],
  },
  {
    title: '[데모] 2회차 비교·비판',
    description: '세 문항을 모두 풉니다. 비교의 기준을 먼저 세우고 쓰세요.',
    paper: 'compare',
    daysAgo: 14,
    students: STUDENTS,
    pieces: [
      { student: '김하늘', daysAgo: 13.1, answers: [2, 2, 2], state: 'corrected' },
      { student: '이도윤', daysAgo: 12.9, answers: [1, 1, 1], state: 'corrected' },
      { student: '박서아', daysAgo: 12, answers: [8, 8], state: 'accepted' },
      { student: '최민준', daysAgo: 11.2, answers: [3, 4], state: 'corrected' },
      { student: '정유나', daysAgo: 9.9, answers: [5, 3], state: 'waiting' },
      { student: '윤채원', daysAgo: 8.1, answers: [7, 7, 3], state: 'waiting' },
    ],
  },
  {
    title: '[데모] 3회차 적용',
    description: '두 이론으로 실험 결과를 설명하고 방안을 제시합니다.',
    paper: 'apply',
    daysAgo: 5,
    students: STUDENTS,
    pieces: [
      { student: '이도윤', daysAgo: 4.1, answers: [1], state: 'corrected' },
      { student: '박서아', daysAgo: 2.9, answers: [8], state: 'waiting' },
      { student: '최민준', daysAgo: 2, answers: [4], state: 'waiting' },
      // The same text as 최민준's, for the report's list of overlaps.
      { student: '강시우', daysAgo: 1.5, answers: [4], state: 'waiting' },
      { student: '정유나', daysAgo: 1.1, answers: [5], state: 'waiting' },
      { student: '김하늘', daysAgo: 0.9, answers: [2], state: 'draft' },
      { student: '윤채원', daysAgo: 0.1, answers: [7], state: 'draft' },
    ],
  },
  {
    title: '[데모] 보충 과제: 분류·요약',
    description: '1회차 첨삭을 읽고 같은 문제를 한 번 더 풉니다.',
    paper: 'classify',
    daysAgo: 1,
    dueInDays: 3,
    students: ['김하늘', '강시우', '한지호'],
    pieces: [],
  },
  {
    title: '[데모] 특강 과제: 두 문항만',
    description: '2회차 시험지의 1번과 3번만 풉니다.',
    paper: 'compare',
    daysAgo: 2,
    dueInDays: 5,
    questions: [1, 3],
    students: ['강시우'],
    pieces: [],
  },
];

/** She marks this homework, and has handed its first waiting answer in. */
export const ASSISTANT = { name: '문조교', homework: '[데모] 3회차 적용' };

/** A second class, which has some of the students of the other two. */
export const SPECIAL_CLASS: { name: string; students: StudentName[] } = {
  name: '주말 특강',
  students: ['박서아', '강시우'],
};

export const FORMER_STUDENT = '서은재';

export const PRACTICE: { paper: PaperName; piece: Piece } = {
  paper: 'classify',
  piece: { student: DEMO_STUDENT, daysAgo: 19, answers: [2], state: 'waiting' },
};

/** Each is about its student's last approved answer. */
export const INQUIRIES: { student: StudentName; text: string; answer?: { text: string; raise: number } }[] = [
  {
    student: DEMO_STUDENT,
    text: '마지막 문장에 이 내용을 썼다고 생각했는데, 무엇이 부족한가요?',
    answer: { text: '방향은 맞지만 근거가 빠졌습니다. 방향을 제시한 점은 인정해 점수를 조금 올렸습니다.', raise: 2 },
  },
  { student: '최민준', text: '제시문의 어느 부분을 다시 읽어야 하는지 모르겠습니다.' },
];

export const PARENT_NOTE =
  '하늘이는 처음에 논제의 요구를 빠뜨리곤 했으나, 이제는 제시문의 요지를 바르게 읽고 고르게 답합니다.\n다음 달에는 비교의 기준을 문단 첫머리에 세우는 연습을 하겠습니다. 받은 첨삭으로 한 번씩 고쳐 쓰도록 격려해 주세요.';

/** The teacher's corrections, by the `kind` of the sample answer. */
export const CORRECTIONS = {
  strong: '논제가 요구한 것을 빠짐없이 다루었고, 제시문을 자기 말로 정확히 옮겼습니다. 지금의 구성을 유지하세요.',
  good: '제시문의 요지를 바르게 읽었고 구성도 안정적입니다.\n제시문을 하나씩 소개하는 데서 한 걸음 나아가, 둘을 잇는 기준을 문단의 첫 문장에 밝혀 보세요.',
  partial:
    '방향은 맞지만 논제가 요구한 것 가운데 일부만 충분히 다루었습니다.\n쓰기 전에 요구 사항에 번호를 매기고, 항목마다 분량을 고르게 나누어 보세요.',
  misread:
    '제시문의 입장을 반대로 읽었습니다.\n제시문마다 결론이 담긴 문장에 밑줄을 긋고, 그 문장과 자신의 답안을 나란히 놓고 확인해 보세요.',
  copied: '제시문의 문장을 그대로 옮긴 곳이 많습니다.\n핵심어만 남기고, 제시문을 덮은 채 자기 문장으로 다시 써 보세요.',
  generic: '제시문과 관계없는 일반론이 대부분입니다.\n문단마다 어느 제시문을 근거로 삼았는지 드러나게 써 보세요.',
  weak: '제시문의 소재만 옮기고 주장은 짚지 못했습니다.\n구어체와 맞춤법을 고치고, 제시문마다 주장을 한 문장으로 정리해 보세요.',
};
