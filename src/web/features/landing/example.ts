// One invented question and answer with a result written to match, for the previews. No marker produced it.
import type { TeacherReview } from '../../../contract/calls/reviews.ts';
import type { EvaluationItem, Finding, StudentEvaluation } from '../../../contract/evaluation.ts';
import { countCharacters } from '../../../korean/count.ts';

export const QUESTION = {
  points: 40,
  length: { min: 130, max: 200, count_spaces: true },
  content: {
    instruction: '(가)와 (나)가 기록을 보는 관점을 비교하고, 자신의 견해를 쓰시오.',
    passages: [
      {
        key: '가',
        content: '적어 두지 않은 일은 힘 있는 사람의 말대로 남는다. 기록은 약한 사람이 가진 가장 오래가는 증인이다.',
      },
      { key: '나', content: '지워지지 않는 기록은 사람을 어제에 묶어 둔다. 다시 시작하려면 잊힐 수 있어야 한다.' },
    ],
  },
};

export const ANSWER =
  '(가)는 기록을 약자의 방패로 보지만, (나)는 새 출발을 막는 족쇄로 본다. 두 글은 기록이 누구를 지키는가에서 갈린다고 보여진다. 나는 권력이 한 일은 남기고 개인의 실수는 지울 수 있어야 한다고 생각한다. 책임의 크기가 다르면 기억의 기한도 달라야 하기 때문이다.';

function findingAt(quote: string, kind: Finding['kind'], message: string, replacement: string | null = null): Finding {
  const start = ANSWER.indexOf(quote);
  return { start, end: start + quote.length, quote, kind, message, replacement, source: null };
}

export const FINDINGS = [
  findingAt(
    '약자의 방패로 보지만, (나)는 새 출발을 막는 족쇄로',
    'praise',
    '두 관점을 자신의 말로 바꾸어 맞세웠습니다.',
  ),
  findingAt('갈린다고 보여진다', 'style', '이중 피동입니다. 판단은 분명하게 끝맺으세요.', '갈린다'),
];

const item = (item_name: string, score: number, max_score: number, evaluation: string): EvaluationItem => ({
  item_name,
  score,
  max_score,
  evaluation,
  rationale: '',
  evidence: [],
  next_step: null,
});

export const ITEMS = [item('관점의 비교', 18, 20, '우수'), item('견해와 근거', 10, 20, '보통')];

const BASE_SCORE = 60;
const WRITTEN_AT = '2026-03-02T10:00:00Z';

export const EVALUATION: StudentEvaluation = {
  total_score: ITEMS.reduce((sum, { score }) => sum + score, BASE_SCORE),
  evaluated_at: WRITTEN_AT,
  judge: { kind: 'rules', version: '', model: null },
  detailed_evaluation: {
    base_score: BASE_SCORE,
    quantitative_evaluation: {
      character_count: countCharacters(ANSWER).withSpaces,
      counts_spaces: true,
      target_range: '130~200자',
      length_score: 0,
      evaluation: '',
    },
    content_evaluation: { evaluation_items: ITEMS },
  },
  comprehensive_evaluation: { strengths: [], improvements: [], overall_comment: '', alignment_with_intent: '상' },
  revision_suggestions: { specific_improvements: [], reference_example: '' },
  key_points: [],
  criterion_rulings: [],
  irrelevance: null,
  findings: FINDINGS,
  doubts: [],
};

export const TEACHER_REVIEW: TeacherReview = {
  revised_score: EVALUATION.total_score,
  revised_feedback:
    '‘기억의 기한’이라는 기준이 좋습니다. 권력과 개인을 어디서 나눌지, 사례 하나를 들어 보이면 견해가 단단해집니다.',
  teacher_comments: null,
  item_scores: null,
  annotations: [],
  settled_findings: [],
  reviewed_at: WRITTEN_AT,
  reviewer_name: null,
};
