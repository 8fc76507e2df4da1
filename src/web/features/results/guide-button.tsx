import { CircleHelp } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import { questionHeading } from '../../../contract/question-heading.ts';
import { judgeLabel } from '../../../contract/scores.ts';
import { GRADE_TONES } from '../../shared/evaluation/score-tones.ts';
import { Instruction } from '../../shared/paper/question-sheet.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';

const BANDS = [
  { grade: 'A', overall: '90점 이상', content: '85% 이상' },
  { grade: 'B', overall: '80점 이상', content: '75% 이상' },
  { grade: 'C', overall: '70점 이상', content: '65% 이상' },
  { grade: 'D', overall: '70점 미만', content: '65% 미만' },
] as const;

const TIPS = [
  '‘먼저 할 일’에 적힌 것부터 고쳐 써 보세요. 채점 포인트 아래의 내 문장을 누르면 답안에서 그 자리를 보여 줍니다.',
  '‘확인 필요’는 자동 채점이 판정하지 못한 포인트입니다. 그 내용을 분명히 썼는지 직접 읽어 보세요.',
  '논제가 요구한 일(요약, 비교, 비판, 적용)과 지정한 제시문을 빠짐없이 다루었는지 확인하세요.',
  '제시문을 그대로 옮긴 문장은 점수가 되지 않습니다. 핵심어만 살려 자신의 말로 쓰세요.',
  '예시 답안은 외우지 말고, 내 답안과 문단 구성을 견주어 보세요.',
];

const METHODS = [
  {
    kind: 'rules',
    text: '채점 포인트와 겹치는 낱말을 답안에서 찾습니다. 바로 나오지만, 다른 말로 바꿔 쓴 내용은 판정하지 못할 수 있습니다.',
  },
  { kind: 'reader', text: '답안의 뜻을 채점 포인트와 견주어 봅니다. 시간이 조금 더 걸립니다.' },
  { kind: 'llm', text: '언어 모델이 채점 기준에 따라 답안을 읽습니다. 1~2분쯤 걸립니다.' },
] as const;

type GuideButtonProps = { question: StudentQuestion } & Pick<ComponentProps<typeof Button>, 'size' | 'variant'>;

/** Opens the guide to reading a result. A short answer is right or wrong, and needs none. */
export function GuideButton({ question, size, variant = 'secondary' }: GuideButtonProps) {
  const [open, setOpen] = useState(false);
  if (question.kind === 'short') return null;
  return (
    <>
      <Button variant={variant} size={size} icon={CircleHelp} onClick={() => setOpen(true)}>
        평가 가이드
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="평가 가이드">
        <div className="space-y-6 text-ink-soft text-sm">
          <Part title="점수 구간">
            <p>
              최종 점수는 기본 점수에 항목 점수를 더하고 감점을 뺀 값입니다. 항목 점수는 채점 포인트를 충족한 만큼
              얻습니다. 선생님이 점수를 조정했다면 그 점수가 최종 점수입니다.
            </p>
            <Bands />
            <p>내용 등급은 기본 점수와 분량 감점을 빼고 항목 점수만 보므로, 종합 등급과 다를 수 있습니다.</p>
          </Part>
          <Part title="개선 팁">
            <ul className="list-disc space-y-1 pl-5 marker:text-control">
              {TIPS.map((tip) => (
                <li key={tip}>{tip}</li>
              ))}
            </ul>
          </Part>
          <Part title="문제 정보">
            <p>{questionHeading(question.question_number, question.title)}</p>
            <Instruction question={question} />
          </Part>
          <Part title="분석 방법">
            <p>선생님이 검수하기 전의 결과에는 어느 방법으로 채점했는지 점수 아래에 적혀 있습니다.</p>
            <dl className="space-y-2">
              {METHODS.map(({ kind, text }) => (
                <div key={kind}>
                  <dt className="font-semibold text-ink">{judgeLabel({ kind, model: null })}</dt>
                  <dd>{text}</dd>
                </div>
              ))}
            </dl>
          </Part>
        </div>
      </Dialog>
    </>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="space-y-2">
      <h3 className="font-bold text-accent text-base">{title}</h3>
      {children}
    </section>
  );
}

function Bands() {
  return (
    <table className="w-full text-left [&_:is(th,td)]:py-1.5 [&_:is(th,td)]:pr-3 [&_tr]:border-b">
      <thead className="text-xs">
        <tr>
          <th scope="col" className="whitespace-nowrap">
            등급
          </th>
          <th scope="col">종합 등급 (최종 점수)</th>
          <th scope="col">내용 등급 (항목 득점률)</th>
        </tr>
      </thead>
      <tbody>
        {BANDS.map(({ grade, overall, content }) => (
          <tr key={grade}>
            <th scope="row">
              <Badge tone={GRADE_TONES[grade]} icon={null}>
                {grade}
              </Badge>
            </th>
            <td>{overall}</td>
            <td>{content}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
