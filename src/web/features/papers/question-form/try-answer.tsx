import { Play } from 'lucide-react';
import { useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { Evaluation } from '../../../../contract/evaluation.ts';
import { LIMITS } from '../../../../contract/limits.ts';
import { isSame } from '../../../../contract/merge.ts';
import { judgeLabel, scoreOnPoints } from '../../../../contract/scores.ts';
import { api } from '../../../api/client.ts';
import { useApi } from '../../../api/queries.ts';
import { PointRow } from '../../../shared/evaluation/point-row.tsx';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { Section } from '../../../ui/card.tsx';
import { Field } from '../../../ui/field.tsx';
import { formatNumber, formatSigned } from '../../../ui/format.ts';
import { Textarea } from '../../../ui/input.tsx';
import { isFilled } from '../rubric-editor/values.ts';
import { typedNumber } from '../typed-number.ts';
import { useUnsavedQuestion } from './use-unsaved-question.ts';
import { bodyOf, type QuestionValues } from './values.ts';

interface Trial {
  answer: string;
  judge: 'rules' | 'standing';
}

/** Marks an answer against the form as it stands, so that a teacher sees what a rubric does before a student meets it. */
export function TryAnswer() {
  const { control } = useFormContext<QuestionValues>();
  const [kind, teacherOnly, sampleAnswer] = useWatch({ control, name: ['kind', 'teacherOnly', 'sampleAnswer'] });
  const status = useApi('GET /marking/status').data;
  const [answer, setAnswer] = useState('');
  const { run, call, error } = useUnsavedQuestion(
    (question, trial: Trial) => api('POST /marking/try', { body: { question, ...trial } }),
    '채점하지 못했습니다.',
  );
  if (teacherOnly || (kind === 'worked' && !status?.llm)) return null;

  const hasSlowerJudge = kind === 'essay' && status !== undefined && status.judge !== 'rules';
  const tryButton = (judge: Trial['judge'], label: string) => (
    <Button
      variant="secondary"
      icon={judge === 'standing' ? Play : undefined}
      disabled={!isFilled(answer) || (call.isPending && call.variables.option.judge !== judge)}
      loading={call.isPending && call.variables.option.judge === judge}
      onClick={() => run({ answer, judge })}
    >
      {label}
    </Button>
  );

  return (
    <Section
      title="시험 삼아 채점하기"
      description="지금 입력한 내용으로 답안을 채점해 봅니다. 아무것도 저장하지 않습니다."
    >
      <div className="grid gap-3">
        <Field label="시험해 볼 답안" hint={kind === 'short' && '답란이 여럿이면 한 줄에 하나씩 적습니다.'}>
          <Textarea
            rows={kind === 'short' ? 2 : 5}
            maxLength={LIMITS.answerCharacters}
            value={answer}
            onChange={({ target }) => setAnswer(target.value)}
          />
        </Field>
        <div className="flex flex-wrap gap-2">
          {tryButton('standing', '채점해 보기')}
          {hasSlowerJudge && tryButton('rules', '기본 자동 채점으로 바로 보기')}
          {isFilled(sampleAnswer) && !isFilled(answer) && (
            <Button variant="ghost" onClick={() => setAnswer(sampleAnswer)}>
              예시 답안 넣기
            </Button>
          )}
        </div>
        {error && <Alert tone="danger" title={error} />}
        <div aria-live="polite" className="space-y-3 empty:hidden">
          {call.isPending && <p className="text-ink-muted text-sm">채점하고 있습니다. 수십 초가 걸릴 수 있습니다.</p>}
          {call.isSuccess && (
            <>
              <OutdatedNotice tried={call.variables.values} answerChanged={call.variables.option.answer !== answer} />
              {call.data.reason && <Alert>{call.data.reason}</Alert>}
              {call.data.evaluation && (
                <Outcome evaluation={call.data.evaluation} points={typedNumber(call.variables.values.points)} />
              )}
            </>
          )}
        </div>
      </div>
    </Section>
  );
}

function OutdatedNotice({ tried, answerChanged }: { tried: QuestionValues; answerChanged: boolean }) {
  const values = useWatch() as QuestionValues;
  if (!answerChanged && isSame(bodyOf(values), bodyOf(tried))) return null;
  return <Alert tone="warning">고치기 전의 결과입니다. 다시 채점해 보세요.</Alert>;
}

function Outcome({ evaluation, points }: { evaluation: Evaluation; points: number | null }) {
  const { base_score, content_evaluation, quantitative_evaluation } = evaluation.detailed_evaluation;
  const items = content_evaluation.evaluation_items;
  const onPoints = scoreOnPoints(items, points);
  const terms = [
    ['기본 점수', formatNumber(base_score)],
    ...items.map(({ item_name, score, max_score, kind, evaluation }) => [
      item_name,
      kind === 'deduction'
        ? score
          ? formatSigned(score)
          : evaluation
        : `${formatNumber(score)} / ${formatNumber(max_score)}`,
    ]),
    ...(quantitative_evaluation.length_score
      ? [['분량 감점', formatSigned(quantitative_evaluation.length_score)]]
      : []),
  ];
  return (
    <section aria-label="시험 채점 결과" className="rounded-lg border px-4 pt-3">
      <p className="text-ink-muted text-sm">
        <strong className="mr-1 font-bold text-2xl text-ink">{formatNumber(evaluation.total_score)}점</strong>{' '}
        {onPoints !== null && `문제 배점으로 ${formatNumber(onPoints)} / ${points} · `}
        {judgeLabel(evaluation.judge)}
      </p>
      {evaluation.irrelevance && <p className="mt-1 text-sm text-warning">{evaluation.irrelevance}</p>}
      <dl className="mt-2 space-y-1 border-b pb-3 text-sm">
        {terms.map(([name, score]) => (
          <div key={name} className="flex justify-between gap-4">
            <dt className="text-ink-soft">{name}</dt>
            <dd className="shrink-0 tabular-nums">{score}</dd>
          </div>
        ))}
      </dl>
      <ol className="divide-y">
        {evaluation.key_points.map((point) => (
          <PointRow key={point.id} point={point} />
        ))}
      </ol>
    </section>
  );
}
