import { Sparkles } from 'lucide-react';
import { useFormContext } from 'react-hook-form';
import type { Rubric } from '../../../../contract/rubric.ts';
import { api } from '../../../api/client.ts';
import { useApi } from '../../../api/queries.ts';
import { RubricSheet } from '../../../shared/paper/rubric-sheet.tsx';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { criteriaOf, isFilled, rubricValuesOf } from '../rubric-editor/values.ts';
import { useUnsavedQuestion } from './use-unsaved-question.ts';
import type { QuestionValues } from './values.ts';

const TEXTS = ['intention', 'explanation', 'sampleAnswer'] as const;

/** The proposal's key points, and whatever else it offers that the teacher has left empty. */
function newPartsOf(proposal: Rubric, values: QuestionValues): Rubric {
  const unlessWritten = (part: (typeof TEXTS)[number]) => (isFilled(values[part]) ? '' : proposal[part]);
  return {
    intention: unlessWritten('intention'),
    explanation: unlessWritten('explanation'),
    sampleAnswer: unlessWritten('sampleAnswer'),
    criteria: criteriaOf(values.criteria).length > 0 ? [] : proposal.criteria,
    keyPoints: proposal.keyPoints.map((point) => ({ ...point, proposed: false })),
    gradeBands: [],
  };
}

/** Asks the language model for key points, where one is set up. Nothing enters the form until the teacher accepts it. */
export function ModelProposal() {
  const { getValues, setValue } = useFormContext<QuestionValues>();
  const model = useApi('GET /marking/status').data?.llm;
  const { run, call, error } = useUnsavedQuestion(
    (question) => api('POST /marking/propose-rubric', { body: { question } }),
    '제안을 받지 못했습니다.',
  );
  if (!model) return null;
  const proposal = call.data && newPartsOf(call.data.rubric, getValues());

  function accept(rubric: Rubric) {
    const proposed = rubricValuesOf(rubric);
    for (const part of TEXTS) if (proposed[part]) setValue(part, proposed[part]);
    if (proposed.criteria.length > 0) setValue('criteria', proposed.criteria);
    setValue('pointsProposed', false);
    setValue('keyPoints', proposed.keyPoints);
    call.reset();
  }

  return (
    <div className="mb-4 space-y-2">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Button variant="secondary" size="sm" icon={Sparkles} loading={call.isPending} onClick={() => run()}>
          AI 제안 받기
        </Button>
        <p aria-live="polite" className="text-ink-muted text-xs">
          {call.isPending
            ? '제안을 만들고 있습니다. 1분 넘게 걸릴 수 있습니다.'
            : `논제, 제시문, 채점 자료를 언어 모델(${model.model})에 보냅니다.`}
        </p>
      </div>
      {error && <Alert tone="danger" title={error} />}
      {proposal && (
        <Dialog
          open
          size="lg"
          title="AI의 제안"
          description="틀린 곳이 있을 수 있으니 읽어 보고 정해주세요. 넣으면 지금의 채점 포인트를 대신하며, 넣은 뒤에도 고칠 수 있습니다."
          onClose={call.reset}
          footer={
            <>
              <Button variant="secondary" onClick={call.reset}>
                쓰지 않기
              </Button>
              <Button onClick={() => accept(proposal)}>이 제안 넣기</Button>
            </>
          }
        >
          <RubricSheet rubric={proposal} />
        </Dialog>
      )}
    </div>
  );
}
