import { useCallback, useState } from 'react';
import type { RubricDraft } from '../../../../contract/rubric-draft.ts';
import { api } from '../../../api/client.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { useConfirm } from '../../../ui/confirm.tsx';
import { ModelSplit } from './model-split.tsx';
import { type RubricConfirmation, RubricReview } from './rubric-review.tsx';
import { type RubricForm, type RubricTarget, rubricFormOf } from './rubric-values.ts';
import { SourcePicker } from './source-picker.tsx';

export interface RubricInProgress {
  draft: RubricDraft;
  values: RubricForm;
  /** The rules' split and the teacher's edits to it, while a language model's is shown. */
  before?: RubricInProgress;
}

interface RubricImportProps extends RubricConfirmation {
  targets: RubricTarget[];
  restored?: RubricInProgress | undefined;
  /** Called with null when the teacher starts again. */
  onEdit: (edited: RubricInProgress | null) => void;
}

const WORDS = {
  noun: '채점 자료',
  hint: '대학이 낸 출제 의도, 채점 기준, 예시 답안을 그대로 넣으면 문제마다 나누어 담습니다.',
  placeholder: '채점 기준\n[문제 1]\n1. (가)의 요지를 파악하였는가? (6점)\n예시 답안\n[문제 1] …',
};

/** From a rubric file or pasted text to a confirmed rubric for each of `targets`. */
export function RubricImport({ targets, restored, onEdit, ...confirmation }: RubricImportProps) {
  const confirm = useConfirm();
  const [shown, setShown] = useState({ turn: 0, started: restored ?? null });
  const [typed, setTyped] = useState('');
  const { turn, started } = shown;
  const labels = targets.map(({ label }) => label);

  function show(next: RubricInProgress | null) {
    setShown({ turn: turn + 1, started: next });
    onEdit(next);
  }
  const begun = (draft: RubricDraft) => ({ draft, values: rubricFormOf(targets, draft) });
  // Typing draws nothing here, so the latest values are kept on the object rather than in state.
  const keep = useCallback(
    (values: RubricForm) => started && onEdit(Object.assign(started, { values })),
    [started, onEdit],
  );

  async function startOver() {
    if (
      await confirm({
        title: '이 채점 자료를 버리고 다시 가져오시겠습니까?',
        confirmLabel: '버리기',
        destructive: true,
      })
    )
      show(null);
  }

  if (!started) {
    return (
      <SourcePicker
        words={WORDS}
        read={(file) => api('POST /imports/rubric', { file, query: { labels: labels.join(',') } })}
        initialText={typed}
        onType={setTyped}
        onRead={(draft) => show(begun(draft))}
      />
    );
  }
  const { draft, values, before } = started;
  const lacksCriteria =
    draft.questions.length === 0 || draft.questions.some(({ rubric }) => rubric.criteria.length === 0);
  return (
    <RubricReview
      key={turn}
      {...confirmation}
      targets={targets}
      draft={draft}
      initial={values}
      onEdit={keep}
      onStartOver={startOver}
    >
      {turn === 0 && <Alert title="작성하던 내용을 불러왔습니다. 아직 저장되지 않았습니다." />}
      {before ? (
        <Alert
          tone="accent"
          title="AI가 나눈 결과입니다."
          action={
            <Button variant="secondary" size="sm" onClick={() => show(before)}>
              이전 결과로
            </Button>
          }
        >
          원문에 있는 글인지는 확인했습니다. 제자리에 들어갔는지는 원문과 견주어 보세요.
        </Alert>
      ) : (
        <ModelSplit
          text={draft.source_text}
          labels={labels}
          isNeeded={lacksCriteria || draft.unplaced.length > 0}
          onSplit={(split) => show({ ...begun(split), before: started })}
        />
      )}
    </RubricReview>
  );
}
