import { useFormContext, useWatch } from 'react-hook-form';
import { marksMismatch } from '../../../../contract/match-rubrics.ts';
import type { Criterion } from '../../../../contract/rubric.ts';
import { CRITERION_KINDS } from '../../../shared/paper/rubric-words.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import { criteriaOf, isFilled, type PointRow } from '../rubric-editor/values.ts';
import { numberText, typedNumber } from '../typed-number.ts';
import type { MarkedQuestion } from './rubric-values.ts';

type Form = { questions: MarkedQuestion[] };

function worthOf({ kind, points, zeroes }: Criterion): string {
  if (zeroes) return '0점 처리';
  if (points === null) return '';
  return kind === 'deduction' ? `최대 −${points}점` : `${points}점`;
}

/** A question's rubric at a glance, to be compared with the source. */
export function RubricSummary({ index }: { index: number }) {
  const { setValue } = useFormContext<Form>();
  const question = useWatch<Form, `questions.${number}`>({ name: `questions.${index}` });
  if (!question) return null;
  const criteria = criteriaOf(question.criteria);
  const ownPoints = question.pointsProposed ? [] : question.keyPoints.filter(({ text }) => isFilled(text));
  const mismatch = marksMismatch(criteria, typedNumber(question.points));
  const texts = [
    ['출제 의도', question.intention],
    ['문항 해설', question.explanation],
    ['등급 기준', question.gradeBands.map(({ label }) => label).join(', ')],
    ['예시 답안', question.sampleAnswer],
  ].filter(([, text = '']) => isFilled(text));

  return (
    <div className="grid grid-cols-1 gap-3 text-sm">
      {criteria.length === 0 && <p className="text-warning">채점 기준이 없습니다.</p>}
      <ol aria-label="채점 기준 요약" className="divide-y empty:hidden">
        {criteria.map((criterion) => (
          <CriterionLine
            key={criterion.id}
            criterion={criterion}
            points={ownPoints.filter((point) => point.criterion === criterion.id)}
          />
        ))}
      </ol>
      {mismatch && (
        <Alert
          tone="warning"
          title={mismatch.message}
          action={
            mismatch.unmarked === 0 && (
              <Button
                variant="secondary"
                size="sm"
                onClick={() => setValue(`questions.${index}.points`, numberText(mismatch.total))}
              >
                배점을 {mismatch.total}점으로
              </Button>
            )
          }
        >
          {mismatch.unmarked === 0
            ? '빠진 기준이 없는지 확인해주세요. 그대로 두면 각 기준의 비율대로 문제의 배점에 맞춥니다.'
            : '배점이 없는 기준은 다른 기준의 평균만큼으로 칩니다.'}
        </Alert>
      )}
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-1.5 empty:hidden">
        {texts.map(([name, text]) => (
          <div key={name} className="contents">
            <dt className="text-ink-muted">{name}</dt>
            <dd className="line-clamp-2">{text}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function CriterionLine({ criterion, points }: { criterion: Criterion; points: PointRow[] }) {
  const [only, ...others] = points;
  // A criterion that is its own one point would be shown twice.
  const isOwnPoint =
    others.length === 0 &&
    only &&
    criterion.description.includes(only.text) &&
    criterion.title.startsWith(only.text.slice(0, 20));
  return (
    <li className="grid grid-cols-[auto_minmax(0,1fr)_auto] items-start gap-x-2 py-2">
      <Badge tone={criterion.kind === 'deduction' ? 'warning' : 'neutral'}>{CRITERION_KINDS[criterion.kind]}</Badge>
      <p className="font-medium">{criterion.title}</p>
      <p className="whitespace-nowrap font-semibold">{worthOf(criterion)}</p>
      {!isOwnPoint && (
        <ul className="col-span-2 col-start-2 mt-1 space-y-0.5 text-ink-soft empty:hidden">
          {points.map(({ id, text, weight }) => (
            <li key={id} className="flex gap-2">
              <span className="line-clamp-3 min-w-0 flex-1">· {text}</span>
              {criterion.points !== null && <span className="whitespace-nowrap text-ink-muted">비중 {weight}</span>}
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}
