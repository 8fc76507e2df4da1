import { useFormContext, useWatch } from 'react-hook-form';
import { countCharacters } from '../../../../korean/count.ts';
import { Section } from '../../../ui/card.tsx';
import { Field } from '../../../ui/field.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { Textarea } from '../../../ui/input.tsx';
import { CriterionFields } from '../rubric-editor/criterion-fields.tsx';
import { GradeBandFields } from '../rubric-editor/grade-band-fields.tsx';
import { KeyPointFields } from '../rubric-editor/key-point-fields.tsx';
import { isFilled } from '../rubric-editor/values.ts';
import { AnswerKeyFields } from './answer-key-fields.tsx';
import { ModelProposal } from './model-proposal.tsx';
import type { QuestionValues } from './values.ts';

/** The sections that say how an answer is marked. Which of them show depends on the kind of question. */
export function RubricFields() {
  const { control, getValues } = useFormContext<QuestionValues>();
  const kind = useWatch({ control, name: 'kind' });
  const isShort = kind === 'short';
  // A short question needs neither, but what it already has must stay in sight.
  const showsCriteria = !isShort || getValues('criteria').some(({ description }) => isFilled(description));
  const showsBands = !isShort || getValues('gradeBands').length > 0;
  return (
    <>
      {isShort && <AnswerKeyFields />}
      {showsCriteria && <CriteriaSection />}
      <TextsSection />
      {!isShort && <KeyPointsSection />}
      {showsBands && (
        <Section
          title="등급 기준"
          description="대학이 밝힌 등급별 답안의 모습입니다. 선생님과 AI 채점이 참고하며, 점수 계산에는 쓰지 않습니다."
        >
          <GradeBandFields />
        </Section>
      )}
    </>
  );
}

function usePassageKeys() {
  const rows = useWatch<QuestionValues, 'passages'>({ name: 'passages' });
  return [...new Set(rows.filter(({ content }) => isFilled(content)).map(({ key }) => key.trim()))].filter(Boolean);
}

function CriteriaSection() {
  const isEssay = useWatch<QuestionValues, 'kind'>({ name: 'kind' }) === 'essay';
  return (
    <Section
      title={isEssay ? '채점 기준' : '채점 기준 (선택)'}
      description="기본 점수를 뺀 나머지 점수를 배점의 비율대로 나눕니다. 배점을 모두 비우면 똑같이 나눕니다."
    >
      <CriterionFields passageKeys={usePassageKeys()} min={isEssay ? 1 : 0} />
    </Section>
  );
}

function KeyPointsSection() {
  const [kind, instruction] = useWatch<QuestionValues, ['kind', 'instruction']>({ name: ['kind', 'instruction'] });
  const asSteps = kind === 'worked';
  return (
    <Section
      title={asSteps ? '풀이 단계' : '채점 포인트'}
      description={
        asSteps
          ? '풀이가 거쳐야 할 단계와 부분 점수입니다. 점수는 배점의 비율대로 나눕니다. 수식은 $$x^2$$처럼 적습니다.'
          : '답안이 꼭 해야 할 주장입니다. 하나씩 썼는지 가려 비중대로 점수를 매기고, 학생은 이 목록으로 결과를 봅니다.'
      }
    >
      <ModelProposal />
      <KeyPointFields instruction={instruction} passageKeys={usePassageKeys()} asSteps={asSteps} />
    </Section>
  );
}

function TextsSection() {
  const { register } = useFormContext<QuestionValues>();
  return (
    <Section title="채점 자료" description="채점의 근거가 됩니다. 학생에게는 결과가 공개된 뒤에만 보입니다.">
      <div className="grid gap-5">
        <Field label="출제 의도">
          <Textarea {...register('intention')} />
        </Field>
        <Field label="문항 해설">
          <Textarea {...register('explanation')} />
        </Field>
        <Field label="예시 답안" aside={<SampleAnswerCount />}>
          <Textarea rows={8} {...register('sampleAnswer')} />
        </Field>
      </div>
    </Section>
  );
}

function SampleAnswerCount() {
  const { withSpaces, withoutSpaces } = countCharacters(
    useWatch<QuestionValues, 'sampleAnswer'>({ name: 'sampleAnswer' }),
  );
  return `띄어쓰기 포함 ${formatNumber(withSpaces)}자 · 제외 ${formatNumber(withoutSpaces)}자`;
}
