import { Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { LIMITS } from '../../../../contract/limits.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Section } from '../../../ui/card.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Field } from '../../../ui/field.tsx';
import { Input } from '../../../ui/input.tsx';
import { LengthBoxes } from '../question-form/length-boxes.tsx';
import { MarkupField } from '../question-form/markup-field.tsx';
import { boxesToRefill, readInstruction } from '../question-form/values.ts';
import { useRowRemoval } from '../rubric-editor/use-row-removal.ts';
import { RubricDetails } from './rubric-details.tsx';
import { hasContent, type PaperValues } from './values.ts';

interface QuestionListProps {
  rows: { id: string; label: string }[];
  onAdd: () => void;
  onRemove: (index: number) => void;
}

export function QuestionList({ rows, onAdd, onRemove }: QuestionListProps) {
  const { register, getValues } = useFormContext<PaperValues>();
  const remove = useRowRemoval('문제', (index) => getValues(`questions.${index}.instruction`), onRemove);
  return (
    <>
      {rows.map(({ id, label }, index) => (
        <Section
          key={id}
          title={`문제 ${index + 1}`}
          description={label && label !== String(index + 1) && `원문의 문제 ${label}`}
          actions={<IconButton icon={Trash2} label={`문제 ${index + 1} 삭제`} onClick={() => remove(index)} />}
        >
          <fieldset aria-label={`문제 ${index + 1}`} className="grid min-w-0 grid-cols-1 gap-4">
            <Field label="제목" required>
              <Input maxLength={LIMITS.titleCharacters} {...register(`questions.${index}.title`)} />
            </Field>
            <MarkupField required rows={4} label="논제" name={`questions.${index}.instruction`} />
            <PassageTicks index={index} />
            <LengthAndPoints index={index} />
            <Rubric index={index} />
          </fieldset>
        </Section>
      ))}
      <div>
        <Button variant="secondary" icon={Plus} disabled={rows.length >= LIMITS.questionsPerPaper} onClick={onAdd}>
          문제 추가
        </Button>
      </div>
    </>
  );
}

function Rubric({ index }: { index: number }) {
  const [passages, ticked] = useWatch<PaperValues, ['passages', `questions.${number}.passageSerials`]>({
    name: ['passages', `questions.${index}.passageSerials`],
  });
  const keys = passages
    .filter((passage) => hasContent(passage) && ticked?.includes(passage.serial))
    .map(({ key }) => key.trim());
  return <RubricDetails index={index} passageKeys={keys} />;
}

function PassageTicks({ index }: { index: number }) {
  const passages = useWatch<PaperValues, 'passages'>({ name: 'passages' });
  const { field } = useController<PaperValues, `questions.${number}.passageSerials`>({
    name: `questions.${index}.passageSerials`,
  });
  const ticked = field.value ?? [];
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-medium text-sm">사용하는 제시문</legend>
      {passages.length === 0 && <p className="text-ink-muted text-sm">위에서 제시문을 먼저 추가해주세요.</p>}
      <div className="grid grid-cols-1 gap-x-4 gap-y-1.5 sm:grid-cols-2">
        {passages.map(({ serial, key, content }) => (
          <Checkbox
            key={serial}
            name={field.name}
            checked={ticked.includes(serial)}
            onChange={({ target }) =>
              field.onChange(target.checked ? [...ticked, serial] : ticked.filter((other) => other !== serial))
            }
            label={
              <span className="block truncate">
                ({key}) <span className="text-ink-muted text-sm">{content.replace(/<\/?u>/g, '').slice(0, 30)}</span>
              </span>
            }
          />
        ))}
      </div>
    </fieldset>
  );
}

/** As in the question form, the boxes follow the 논제 until the teacher corrects them. */
function useInstructionReading(index: number) {
  const { getValues, setValue } = useFormContext<PaperValues>();
  const watched = useWatch<PaperValues, `questions.${number}.instruction`>({ name: `questions.${index}.instruction` });
  const previous = useRef(watched);
  useEffect(() => {
    // While a removal renumbers the rows, the watched text may briefly be a neighbour's.
    const question = getValues('questions')[index];
    if (question?.instruction !== watched) return;
    const [before, now] = [readInstruction(previous.current), readInstruction(watched)];
    previous.current = watched;
    for (const name of boxesToRefill(question, before, now)) setValue(`questions.${index}.${name}`, now[name]);
  }, [watched, index, getValues, setValue]);
}

function LengthAndPoints({ index }: { index: number }) {
  useInstructionReading(index);
  return <LengthBoxes prefix={`questions.${index}.`} />;
}
