import { type KeyboardEvent, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { FormProvider, useFieldArray, useForm } from 'react-hook-form';
import { useNavigate } from 'react-router';
import type { University } from '../../../../contract/calls/papers.ts';
import type { ImportWarning } from '../../../../contract/paper-draft.ts';
import { api } from '../../../api/client.ts';
import { hasStatus } from '../../../api/errors.ts';
import { useSaveForm } from '../../../shared/use-save-form.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { useConfirm } from '../../../ui/confirm.tsx';
import { Form, FormActions } from '../../../ui/form.tsx';
import { Tab, TabList, TabPanel, Tabs } from '../../../ui/tabs.tsx';
import { toast } from '../../../ui/toast.tsx';
import { UnsavedGuard } from '../../../ui/unsaved-guard.tsx';
import { nextPassageKey } from '../question-form/values.ts';
import { SOURCE_CONTROL } from './find-place.ts';
import { HeadingFields } from './heading-fields.tsx';
import { PassageList } from './passage-list.tsx';
import { checkPaper, describeRefusal } from './problems.ts';
import { QuestionList } from './question-list.tsx';
import { showControl, type TextRange } from '../show-control.ts';
import { SourceText } from './source-text.tsx';
import { bodyOf, newQuestion, type PaperValues } from './values.ts';
import { WarningList } from './warning-list.tsx';

export interface ImportInProgress {
  source: string;
  warnings: ImportWarning[];
  values: PaperValues;
}

interface DraftEditorProps {
  started: ImportInProgress;
  universities: University[];
  wasRestored: boolean;
  onEdit: (edited: ImportInProgress) => void;
  onStartOver: () => void;
  /** The paper was saved, or the teacher left it. */
  onDone: () => void;
}

const BOTH_ON_DESKTOP = 'min-w-0 lg:mt-0 lg:data-[state=inactive]:block';

export function DraftEditor({ started, universities, wasRestored, onEdit, onStartOver, onDone }: DraftEditorProps) {
  const navigate = useNavigate();
  const confirm = useConfirm();
  const [tab, setTab] = useState('preview');
  const form = useForm<PaperValues>({ defaultValues: started.values });
  const passages = useFieldArray({ control: form.control, name: 'passages' });
  const questions = useFieldArray({ control: form.control, name: 'questions' });

  useEffect(
    () => form.watch(() => onEdit({ ...started, values: form.getValues() })).unsubscribe,
    [form, started, onEdit],
  );

  function reveal(name: string, range?: TextRange) {
    flushSync(() => setTab(name === SOURCE_CONTROL ? 'source' : 'preview'));
    showControl(name, range);
  }

  const { submit, error, busy } = useSaveForm(form, {
    check: (values) => {
      const problem = checkPaper(values);
      if (problem?.field) reveal(problem.field);
      return problem;
    },
    save: (values) => api('POST /exam-papers/whole', { body: bodyOf(values) }),
    failure: '시험지 등록에 실패했습니다.',
    onSaved: ({ id }) => {
      onDone();
      toast.success('시험지 등록 완료');
      navigate(`/exam-papers/${id}`, { replace: true });
    },
  });
  const refusals = hasStatus(error?.cause, 422) ? error.cause.problems.map(describeRefusal) : [];

  function addPassage(content: string) {
    const present = form.getValues('passages');
    const key = nextPassageKey(present.map((passage) => passage.key.trim()));
    // A removed passage's serial may linger among the ticks, and must not be given out again.
    const ticked = form.getValues('questions').flatMap((question) => question.passageSerials);
    const serial = Math.max(-1, ...ticked, ...present.map((passage) => passage.serial)) + 1;
    flushSync(() => passages.append({ key, content, serial }, { shouldFocus: false }));
    reveal(`passages.${present.length}.content`);
  }

  function addQuestion(instruction: string) {
    const index = questions.fields.length;
    const all = form.getValues('passages');
    const named = all.filter(({ key }) => instruction.includes(`(${key})`) || instruction.includes(`[${key}]`));
    const question = {
      ...newQuestion(`문제 ${index + 1}`, instruction),
      passageSerials: named.map((one) => one.serial),
    };
    flushSync(() => questions.append(question, { shouldFocus: false }));
    reveal(`questions.${index}.instruction`);
  }

  async function startOver() {
    const question = { title: '고친 내용을 버리고 다시 가져오시겠습니까?', confirmLabel: '버리기', destructive: true };
    if (await confirm(question)) onStartOver();
  }

  return (
    <FormProvider {...form}>
      <Tabs value={tab} onValueChange={setTab} className="lg:grid lg:grid-cols-[3fr_2fr] lg:items-start lg:gap-6">
        <TabList label="미리보기와 원문" className="lg:hidden">
          <Tab value="preview">미리보기</Tab>
          <Tab value="source">원문</Tab>
        </TabList>
        <TabPanel forceMount value="preview" className={BOTH_ON_DESKTOP}>
          <Form onSubmit={submit} onKeyDown={ignoreEnterInBoxes} className="grid grid-cols-1 gap-6 **:scroll-mb-40">
            {wasRestored && <Alert title="작성하던 내용을 불러왔습니다. 아직 저장되지 않았습니다." />}
            {questions.fields.length === 0 && (
              <Alert title="아직 문제가 없습니다.">
                원문에서 글을 선택하고 ‘제시문으로’나 ‘문제로’를 눌러 직접 나눌 수 있습니다.
              </Alert>
            )}
            <WarningList
              warnings={started.warnings}
              source={started.source}
              onGo={({ name, range }) => reveal(name, range)}
            />
            <HeadingFields universities={universities} />
            <PassageList rows={passages.fields} onAdd={() => addPassage('')} onRemove={passages.remove} />
            <QuestionList rows={questions.fields} onAdd={() => addQuestion('')} onRemove={questions.remove} />
            <div className="sticky bottom-0 -mx-1 space-y-3 border-t bg-paper px-1 py-3">
              {error && <Alert tone="danger" title={refusals.slice(0, 3).join(' ') || error.message} />}
              <FormActions className="items-center">
                <p className="mr-auto text-ink-muted text-sm max-sm:hidden">
                  제시문 {passages.fields.length}개 · 문제 {questions.fields.length}개
                </p>
                <Button variant="secondary" onClick={startOver}>
                  다시 가져오기
                </Button>
                <Button type="submit" loading={busy}>
                  시험지 등록
                </Button>
              </FormActions>
            </div>
          </Form>
        </TabPanel>
        <TabPanel forceMount value="source" className={`${BOTH_ON_DESKTOP} lg:sticky lg:top-4`}>
          <SourceText text={started.source} onPassage={addPassage} onQuestion={addQuestion} />
        </TabPanel>
      </Tabs>
      <UnsavedGuard when onDiscard={onDone} />
    </FormProvider>
  );
}

/** Saving is the teacher's word that the whole paper was checked, which Enter in one box is not. */
function ignoreEnterInBoxes(event: KeyboardEvent) {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}
