import { FormProvider } from 'react-hook-form';
import { useNavigate } from 'react-router';
import type { PaperPassage } from '../../../../contract/calls/papers.ts';
import type { SavedQuestion } from '../../../../contract/calls/questions.ts';
import { LIMITS } from '../../../../contract/limits.ts';
import { api } from '../../../api/client.ts';
import { useApi } from '../../../api/queries.ts';
import { SaveConflict } from '../../../shared/revisions/save-conflict.tsx';
import { useSaveForm } from '../../../shared/use-save-form.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { Section } from '../../../ui/card.tsx';
import { useConfirm } from '../../../ui/confirm.tsx';
import { Field } from '../../../ui/field.tsx';
import { Form } from '../../../ui/form.tsx';
import { Input } from '../../../ui/input.tsx';
import { QueryView } from '../../../ui/query-view.tsx';
import { SaveActions } from '../../../ui/save-actions.tsx';
import { toast } from '../../../ui/toast.tsx';
import { UnsavedGuard } from '../../../ui/unsaved-guard.tsx';
import { labelsWith } from '../record-labels.ts';
import { PASSAGES_FAILURE, usePaperPassages } from '../use-paper-passages.ts';
import { KindFields } from './kind-fields.tsx';
import { LengthFields } from './length-fields.tsx';
import { MarkupField } from './markup-field.tsx';
import { PassageFields } from './passage-fields.tsx';
import { passageChangesOf, withoutQuestion } from './passage-rows.ts';
import { RubricFields } from './rubric-fields.tsx';
import { ScoringFields } from './scoring-fields.tsx';
import { TryAnswer } from './try-answer.tsx';
import { useKeptForm } from './use-kept-form.ts';
import { bodyOf, checkQuestion, valuesOf, withoutProposal } from './values.ts';

interface QuestionFormProps {
  paperId: number;
  /** The question to edit, or the number for a new one. */
  source: SavedQuestion | number;
}

export function QuestionForm(props: QuestionFormProps) {
  const settings = useApi('GET /settings');
  return (
    <QueryView query={usePaperPassages(props.paperId)} errorMessage={PASSAGES_FAILURE}>
      {({ passages }) => (
        <QueryView query={settings}>
          {({ default_base_score }) => <LoadedForm {...props} passages={passages} essayBase={default_base_score} />}
        </QueryView>
      )}
    </QueryView>
  );
}

interface LoadedFormProps extends QuestionFormProps {
  passages: PaperPassage[];
  /** The academy's default base score. */
  essayBase: number;
}

function LoadedForm({ paperId, source, passages, essayBase }: LoadedFormProps) {
  const navigate = useNavigate();
  const confirm = useConfirm();
  const saved = typeof source === 'number' ? undefined : source;
  const id = saved?.id;
  const shared = withoutQuestion(passages, id);
  const paperHref = `/exam-papers/${paperId}`;
  const { form, unsaved, wasRestored, startOver, forget } = useKeptForm(
    `${paperId}:${id ?? 'new'}`,
    valuesOf(source, essayBase),
  );
  const { submit, error, conflict, busy } = useSaveForm(form, {
    check: (values) => checkQuestion(values, shared, saved),
    save: (values, { resolution }) => {
      const body = { ...bodyOf(values), passageChanges: passageChangesOf(values.passages, shared), resolution };
      return id
        ? api('PUT /questions/:id', { params: { id }, body: { ...body, version: values.version } })
        : api('POST /questions', { body: { ...body, examPaperId: paperId } });
    },
    enteredIn: withoutProposal,
    failure: '문제 저장에 실패했습니다.',
    onSaved: () => {
      forget();
      toast.success(id ? '문제 수정 완료' : '문제 등록 완료');
      navigate(paperHref, { replace: true });
    },
  });

  async function discard() {
    if (await confirm({ title: '저장하지 않은 내용을 버리시겠습니까?', confirmLabel: '버리기', destructive: true }))
      startOver();
  }

  return (
    <FormProvider {...form}>
      <Form onSubmit={submit} className="grid gap-6 **:scroll-mb-40">
        {wasRestored && (
          <Alert
            title="작성하던 내용을 불러왔습니다. 아직 저장되지 않았습니다."
            action={
              <Button variant="secondary" size="sm" onClick={discard}>
                버리고 다시 시작
              </Button>
            }
          />
        )}
        <Section title="기본 정보">
          <div className="grid gap-5">
            <div className="grid gap-5 sm:grid-cols-[7rem_1fr] sm:gap-3">
              <Field label="문제 번호" required>
                <Input inputMode="numeric" {...form.register('number')} />
              </Field>
              <Field label="제목" required>
                <Input maxLength={LIMITS.titleCharacters} {...form.register('title')} />
              </Field>
            </div>
            <KindFields essayBase={essayBase} />
            <MarkupField
              label="논제"
              name="instruction"
              required
              rows={4}
              placeholder="예: 제시문 (가)와 (나)의 관점을 비교하시오. (801~900자, 40점)"
            />
            <LengthFields />
          </div>
        </Section>
        <PassageFields shared={shared} />
        <RubricFields />
        <ScoringFields essayBase={essayBase} />
        <TryAnswer />
        <SaveConflict conflict={conflict} labels={labelsWith(form.getValues('criteria'))} />
        <div className="sticky bottom-0 -mx-1 space-y-3 border-t bg-paper px-1 py-3">
          {error && <Alert tone="danger" title={error.message} />}
          <SaveActions label={id ? '저장' : '등록'} busy={busy} cancel={paperHref} />
        </div>
      </Form>
      <UnsavedGuard when={unsaved} onDiscard={forget} />
    </FormProvider>
  );
}
