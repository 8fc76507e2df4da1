import { useMutation } from '@tanstack/react-query';
import { Sparkles } from 'lucide-react';
import type { RubricDraft } from '../../../../contract/rubric-draft.ts';
import { api } from '../../../api/client.ts';
import { errorMessage } from '../../../api/errors.ts';
import { useApi } from '../../../api/queries.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';

interface ModelSplitProps {
  text: string;
  labels: string[];
  /** The rules left something over, or found no criteria. */
  isNeeded: boolean;
  onSplit: (draft: RubricDraft) => void;
}

/** Offers the academy's language model, if it has one, for a rubric that the rules split badly. */
export function ModelSplit({ text, labels, isNeeded, onSplit }: ModelSplitProps) {
  const model = useApi('GET /marking/status').data?.llm?.model;
  const split = useMutation({ mutationFn: () => api('POST /marking/split-rubric', { body: { text, labels } }) });
  if (!model) return null;
  return (
    <>
      <Alert
        tone={isNeeded ? 'accent' : 'neutral'}
        icon={Sparkles}
        title={isNeeded ? '규칙으로는 다 나누지 못했습니다.' : undefined}
        action={
          <Button
            variant="secondary"
            size="sm"
            loading={split.isPending}
            onClick={() => split.mutate(undefined, { onSuccess: onSplit })}
          >
            AI로 다시 나누기
          </Button>
        }
      >
        {split.isPending
          ? 'AI가 나누는 중입니다. 몇 분 걸릴 수 있습니다.'
          : `원문을 ${model}에 보내 다시 나눌 수 있습니다. 원문에 없는 글은 받지 않습니다.`}
      </Alert>
      {split.error && (
        <Alert tone="danger" title="AI로 나누지 못했습니다.">
          {errorMessage(split.error, '잠시 후 다시 시도해주세요.')}
        </Alert>
      )}
    </>
  );
}
