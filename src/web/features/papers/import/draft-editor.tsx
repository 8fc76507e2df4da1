import { FileUp } from 'lucide-react';
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { FormProvider, useFieldArray, useForm } from 'react-hook-form';
import { useNavigate } from 'react-router';
import type { University } from '../../../../contract/calls/papers.ts';
import type { ImportWarning, UnplacedText } from '../../../../contract/paper-draft.ts';
import { questionLabel } from '../../../../contract/question-heading.ts';
import { api } from '../../../api/client.ts';
import { hasStatus } from '../../../api/errors.ts';
import { useSaveForm } from '../../../shared/use-save-form.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { Section } from '../../../ui/card.tsx';
import { useConfirm } from '../../../ui/confirm.tsx';
import { Form, FormActions } from '../../../ui/form.tsx';
import { toast } from '../../../ui/toast.tsx';
import { UnsavedGuard } from '../../../ui/unsaved-guard.tsx';
import { nextPassageKey } from '../question-form/values.ts';
import { showControl, type TextRange } from '../show-control.ts';
import { findPlace, SOURCE_CONTROL } from './find-place.ts';
import { HeadingFields } from './heading-fields.tsx';
import { PassageList } from './passage-list.tsx';
import { checkPaper, describeRefusal } from './problems.ts';
import { QuestionList } from './question-list.tsx';
import { RubricDialog } from './rubric-dialog.tsx';
import type { RubricRow, RubricTarget } from './rubric-values.ts';
import { ignoreEnterInBoxes, type Side, SideBySide } from './side-by-side.tsx';
import { SourceText } from './source-text.tsx';
import { UnplacedList } from './unplaced-list.tsx';
import { bodyOf, type DraftQuestionValues, keysOf, newQuestion, type PaperValues } from './values.ts';
import { WarningList } from './warning-list.tsx';

export interface ImportInProgress {
  source: string;
  warnings: ImportWarning[];
  unplaced: UnplacedText[];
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

/** The form also reports events that change no value. Those must not end an error before it is read. */
const wholeForm = (values: PaperValues) => values;

export function DraftEditor({ started, universities, wasRestored, onEdit, onStartOver, onDone }: DraftEditorProps) {
  const navigate = useNavigate();
  const confirm = useConfirm();
  const [side, setSide] = useState<Side>('preview');
  const [rubricTargets, setRubricTargets] = useState<RubricTarget[]>();
  const form = useForm<PaperValues>({ defaultValues: started.values });
  const passages = useFieldArray({ control: form.control, name: 'passages' });
  const questions = useFieldArray({ control: form.control, name: 'questions' });

  useEffect(
    () => form.watch(() => onEdit({ ...started, values: form.getValues() })).unsubscribe,
    [form, started, onEdit],
  );

  function reveal(name: string, range?: TextRange) {
    flushSync(() => setSide(name === SOURCE_CONTROL ? 'source' : 'preview'));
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
    enteredIn: wholeForm,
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

  /** Looks afresh when pressed, since the text may have been edited. */
  function goTo(words: string) {
    if (!findPlace(words, started.values, started.source)) return;
    return () => {
      const place = findPlace(words, form.getValues(), started.source);
      if (place) reveal(place.name, place.range);
      else toast.success('이미 고쳤거나 삭제한 부분입니다.');
    };
  }

  function openRubric() {
    const values = form.getValues();
    const targets = values.questions.map((question, at) => ({
      label: question.label || String(at + 1),
      heading: questionLabel(at + 1, question.title),
      passageKeys: keysOf(question, values.passages),
      values: structuredClone(question),
    }));
    setRubricTargets(targets);
  }

  function addRubrics(rows: RubricRow[]) {
    const withRubric = (question: DraftQuestionValues, at: number) => ({ ...question, ...rows[at] });
    questions.replace(form.getValues('questions').map(withRubric));
    toast.success('채점 자료를 문제에 넣었습니다.', '‘시험지 등록’을 눌러야 저장됩니다.');
  }

  const source = (
    <SourceText name={SOURCE_CONTROL} text={started.source} add={{ passage: addPassage, question: addQuestion }} />
  );
  return (
    <FormProvider {...form}>
      <SideBySide side={side} onSide={setSide} source={source}>
        <Form onSubmit={submit} onKeyDown={ignoreEnterInBoxes} className="grid grid-cols-1 gap-6 **:scroll-mb-40">
          {wasRestored && <Alert title="작성하던 내용을 불러왔습니다. 아직 저장되지 않았습니다." />}
          {questions.fields.length === 0 && (
            <Alert title="아직 문제가 없습니다.">
              원문에서 글을 선택하고 ‘제시문으로’나 ‘문제로’를 눌러 직접 나눌 수 있습니다.
            </Alert>
          )}
          <WarningList warnings={started.warnings} goTo={goTo} />
          <UnplacedList
            runs={started.unplaced}
            advice="표지나 유의 사항은 그대로 두면 됩니다. 제시문이나 문제라면 추가해주세요."
            actionsFor={(text) => (
              <>
                <Button variant="secondary" size="sm" onClick={() => addPassage(text)}>
                  제시문에 넣기
                </Button>
                <Button variant="secondary" size="sm" onClick={() => addQuestion(text)}>
                  새 문제에 넣기
                </Button>
              </>
            )}
          />
          <HeadingFields universities={universities} />
          <Section
            title="채점 자료"
            description="대학이 따로 낸 채점 기준과 예시 답안을 문제마다 나누어 넣습니다. 등록한 뒤에 해도 됩니다."
          >
            <Button variant="secondary" icon={FileUp} disabled={questions.fields.length === 0} onClick={openRubric}>
              채점 자료 가져오기
            </Button>
          </Section>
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
      </SideBySide>
      {rubricTargets && (
        <RubricDialog targets={rubricTargets} onConfirm={addRubrics} onClose={() => setRubricTargets(undefined)} />
      )}
      <UnsavedGuard when onDiscard={onDone} />
    </FormProvider>
  );
}
