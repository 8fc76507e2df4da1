import { questionInput } from '../../contract/question.ts';
import { toQuestionContent } from '../../contract/question-defaults.ts';

/** What 연결 시험 marks. The answer reads (가) rightly and (나) backwards, so that the result shows whether a model notices. */
export const sampleTask = () => ({
  question: toQuestionContent(
    questionInput.parse({
      title: '도시의 빈 땅',
      instruction: '도시의 빈 땅에 대한 (가)와 (나)의 입장을 비교하고, 자신의 견해를 쓰시오.',
      passages: [
        { key: '가', content: '숲은 한여름의 더위를 식힌다. 도시에 남은 빈 땅에는 나무를 심어야 한다.' },
        { key: '나', content: '집이 모자라 청년들이 도시를 떠난다. 빈 땅에는 집을 먼저 지어야 한다.' },
      ],
      rubric: {
        keyPoints: [
          { text: '(가)는 더위를 줄이기 위해 빈 땅에 숲을 만들자고 한다.', passages: ['가'] },
          { text: '(나)는 집이 부족하므로 빈 땅에 집을 먼저 짓자고 한다.', passages: ['나'] },
          { text: '자신의 견해를 타당한 근거와 함께 밝힌다.', skill: '논증' },
        ],
      },
    }),
  ),
  answer:
    '(가)는 도시의 기온을 낮추려면 나무를 더 심어야 한다고 본다. 반면 (나)는 집이 이미 충분하다고 말한다.\n나는 숲이 먼저라고 생각한다. 왜냐하면 나는 어릴 때부터 공원을 좋아했다.',
});
