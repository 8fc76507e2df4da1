import { type ReactNode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { FormProvider, useFieldArray, useForm } from 'react-hook-form';
import type { BasedOn } from '../../../../contract/revisions.ts';
import type { RubricDraft } from '../../../../contract/rubric-draft.ts';
import { hasStatus } from '../../../api/errors.ts';
import { SaveConflict } from '../../../shared/revisions/save-conflict.tsx';
import { useSaveForm } from '../../../shared/use-save-form.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { Section } from '../../../ui/card.tsx';
import { Field } from '../../../ui/field.tsx';
import { Form, FormActions } from '../../../ui/form.tsx';
import { Input, Select } from '../../../ui/input.tsx';
import { RECORD_LABELS } from '../record-labels.ts';
import { showControl } from '../show-control.ts';
import { describeRefusal } from './problems.ts';
import { RubricDetails } from './rubric-details.tsx';
import {
  checkMarkedQuestion,
  type RubricForm,
  type RubricRow,
  type RubricTarget,
  replacedParts,
  rowOf,
} from './rubric-values.ts';
import { ignoreEnterInBoxes, type Side, SideBySide } from './side-by-side.tsx';
import { SourceText } from './source-text.tsx';
import { UnplacedList } from './unplaced-list.tsx';
import { WarningList } from './warning-list.tsx';

export interface RubricConfirmation {
  confirmLabel: string;
  /** Gets a row for each target. One whose `from` is negative is to stay as it is. */
  save: (rows: RubricRow[], basedOn: BasedOn) => Promise<unknown>;
  onSaved: () => void;
}

interface RubricReviewProps extends RubricConfirmation {
  targets: RubricTarget[];
  draft: RubricDraft;
  initial: RubricForm;
  onEdit: (values: RubricForm) => void;
  onStartOver: () => void;
  /** Stands above the warnings. */
  children: ReactNode;
}

const nameOf = ({ label }: { label: string }) => (label ? `원문의 문제 ${label}` : '원문 전체');

/** A rubric file's split beside its source, question by question, to be corrected and confirmed. */
export function RubricReview({
  targets,
  draft,
  initial,
  onEdit,
  onStartOver,
  children,
  ...confirmation
}: RubricReviewProps) {
  const [side, setSide] = useState<Side>('preview');
  const form = useForm<RubricForm>({ defaultValues: initial });
  const { fields, update } = useFieldArray({ control: form.control, name: 'questions' });
  useEffect(() => form.watch(() => onEdit(form.getValues())).unsubscribe, [form, onEdit]);

  const chosen = fields.filter(({ from }) => from >= 0).length;
  const unused = draft.questions.filter((_, at) => !fields.some(({ from }) => from === at));
  const { submit, error, conflict, busy } = useSaveForm(form, {
    check: ({ questions }) => {
      const problem = questions
        .map((row, at) => (row.from < 0 ? undefined : checkMarkedQuestion(row, at, targets[at]?.heading ?? '')))
        .find(Boolean);
      if (problem) showControl(problem.field);
      return problem;
    },
    save: ({ questions }, basedOn) => confirmation.save(questions, basedOn),
    failure: '채점 자료를 저장하지 못했습니다.',
    onSaved: confirmation.onSaved,
  });
  const refusals = hasStatus(error?.cause, 422) ? error.cause.problems.map(describeRefusal) : [];

  function choose(target: RubricTarget, index: number, from: number) {
    // The row is drawn anew, and its select with it.
    flushSync(() => update(index, rowOf(target, draft, from)));
    document.getElementsByName(`source-of-${index}`)[0]?.focus();
  }

  return (
    <FormProvider {...form}>
      <SideBySide side={side} onSide={setSide} source={<SourceText name="rubric-source" text={draft.source_text} />}>
        <Form onSubmit={submit} onKeyDown={ignoreEnterInBoxes} className="grid grid-cols-1 gap-5 **:scroll-mb-40">
          {draft.questions.length === 0 && (
            <Alert tone="warning" title="채점 자료를 찾지 못했습니다.">
              각 부분 앞에 ‘출제 의도’, ‘채점 기준’, ‘예시 답안’과 [문제 1] 같은 제목을 한 줄씩 붙여 다시 가져와주세요.
            </Alert>
          )}
          {children}
          {unused.length > 0 && (
            <Alert tone="warning" title={`어느 문제에도 넣지 않은 자료가 있습니다: ${unused.map(nameOf).join(', ')}`}>
              필요하면 문제의 ‘넣을 자료’에서 골라주세요.
            </Alert>
          )}
          <WarningList warnings={draft.warnings} />
          <UnplacedList
            open
            runs={draft.unplaced}
            advice="필요한 글은 원문에서 복사해 ‘채점 자료 고치기’에 붙여 넣어주세요."
          />
          {fields.map(({ id, from }, index) => {
            const [target, read] = [targets[index], draft.questions[from]];
            if (!target) return null;
            const replaced = read ? replacedParts(target, read) : [];
            return (
              <Section
                key={id}
                title={target.heading}
                description={<span className="line-clamp-2">{target.values.instruction.replace(/<\/?u>/g, '')}</span>}
              >
                <fieldset aria-label={target.heading} className="grid min-w-0 grid-cols-1 gap-4">
                  <div className="grid grid-cols-[minmax(0,1fr)_6rem] gap-3">
                    <Field label="넣을 자료">
                      <Select
                        name={`source-of-${index}`}
                        value={from}
                        onChange={(event) => choose(target, index, Number(event.target.value))}
                      >
                        <option value={-1}>넣지 않음</option>
                        {draft.questions.map((one, at) => (
                          <option key={`${one.label} ${one.rubric.criteria[0]?.title}`} value={at}>
                            {nameOf(one)}
                          </option>
                        ))}
                      </Select>
                    </Field>
                    {read && (
                      <Field label="문제 배점">
                        <Input inputMode="decimal" {...form.register(`questions.${index}.points`)} />
                      </Field>
                    )}
                  </div>
                  {replaced.length > 0 && (
                    <Alert title={`이미 있는 내용을 이 자료로 바꿉니다: ${replaced.join(', ')}`} />
                  )}
                  {read && <RubricDetails index={index} passageKeys={target.passageKeys} />}
                </fieldset>
              </Section>
            );
          })}
          <SaveConflict conflict={conflict} labels={RECORD_LABELS} />
          <div className="sticky bottom-0 -mx-1 space-y-3 border-t bg-paper px-1 py-3">
            {error && <Alert tone="danger" title={refusals.slice(0, 3).join(' ') || error.message} />}
            <FormActions className="items-center">
              <p className="mr-auto text-ink-muted text-sm max-sm:hidden">
                문제 {fields.length}개 중 {chosen}개에 넣습니다
              </p>
              <Button variant="secondary" onClick={onStartOver}>
                다시 가져오기
              </Button>
              <Button type="submit" loading={busy} disabled={chosen === 0}>
                {confirmation.confirmLabel}
              </Button>
            </FormActions>
          </div>
        </Form>
      </SideBySide>
    </FormProvider>
  );
}
