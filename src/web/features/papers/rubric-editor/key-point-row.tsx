import { clsx } from 'clsx';
import { ArrowDown, ArrowUp, ChevronDown, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { LIMITS } from '../../../../contract/limits.ts';
import type { Criterion, Skill } from '../../../../contract/rubric.ts';
import { passageLabel } from '../../../shared/paper/question-sheet.tsx';
import { IconButton } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Field } from '../../../ui/field.tsx';
import { Input, Select, Textarea } from '../../../ui/input.tsx';
import { Options } from './options.tsx';
import { type RubricPlace, useRubricForm } from './use-rubric-form.ts';
import { isFilled, linesOf } from './values.ts';

const SKILLS: Record<Skill, string> = { 독해: '독해', 논증: '논증', 구성: '구성', 표현: '표현' };
const GROWING = 'field-sizing-content min-h-10 resize-none py-1.5!';

interface KeyPointRowProps extends RubricPlace {
  index: number;
  count: number;
  noun: string;
  weightLabel: string;
  criteria: Criterion[];
  passageKeys: readonly string[];
  onMove: (to: number) => void;
  onRemove: () => void;
}

/** A point's text and weight, over one line that sums up the rest and unfolds to edit it. */
export function KeyPointRow(props: KeyPointRowProps) {
  const { prefix, index, count, noun, weightLabel, criteria, passageKeys, onMove, onRemove } = props;
  const { control, register, setValue, at } = useRubricForm(prefix);
  const name = `${at}keyPoints.${index}` as const;
  const point = useWatch({ control, name });
  const [isOpen, setOpen] = useState(false);
  if (!point) return null;

  const title = `${noun} ${index + 1}`;
  const criterion = criteria.find(({ id }) => id === point.criterion);
  const alternatives = linesOf(point.alternatives).length;
  const summary = [
    criterion?.title,
    point.passages.map(passageLabel).join(' '),
    point.skill,
    alternatives > 0 && `달리 인정 ${alternatives}개`,
    isFilled(point.hint) ? '힌트 있음' : '힌트 없음',
  ];
  const togglePassage = (toggled: string) =>
    setValue(
      `${name}.passages`,
      passageKeys.filter((key) => point.passages.includes(key) !== (key === toggled)),
    );

  return (
    <li aria-label={title} className="grid grid-cols-[1.25rem_minmax(0,1fr)] gap-x-1.5 py-2.5">
      <span className="pt-2 font-semibold text-accent text-sm">{index + 1}</span>
      <Textarea
        rows={1}
        aria-label={title}
        placeholder="답안이 해야 할 주장 하나를 한 문장으로"
        maxLength={LIMITS.keyPointCharacters}
        className={GROWING}
        {...register(`${name}.text`)}
      />
      <div className="col-start-2 mt-1 flex flex-wrap items-center gap-x-1">
        <button
          type="button"
          aria-expanded={isOpen}
          className="flex min-h-8 min-w-0 flex-1 items-center gap-1 rounded-md text-left text-ink-muted text-xs hover:text-ink max-sm:basis-full"
          onClick={() => setOpen(!isOpen)}
        >
          <ChevronDown aria-hidden className={clsx('size-4 shrink-0', !isOpen && '-rotate-90')} />
          <span className="sr-only">{title} 자세히:</span> {summary.filter(Boolean).join(' · ')}
        </button>
        <span aria-hidden className="text-ink-muted text-xs">
          {weightLabel}
        </span>
        <Input
          inputMode="decimal"
          aria-label={`${title} ${weightLabel}`}
          placeholder="1"
          className="mr-auto h-8! w-14! px-1! text-center sm:mr-1"
          {...register(`${name}.weight`)}
        />
        <IconButton
          icon={ArrowUp}
          size="sm"
          label={`${title} 위로`}
          disabled={index === 0}
          onClick={() => onMove(index - 1)}
        />
        <IconButton
          icon={ArrowDown}
          size="sm"
          label={`${title} 아래로`}
          disabled={index === count - 1}
          onClick={() => onMove(index + 1)}
        />
        <IconButton icon={Trash2} size="sm" label={`${title} 삭제`} onClick={onRemove} />
      </div>
      {isOpen && (
        <div className="col-start-2 mt-2 grid gap-3 rounded-lg bg-paper p-3 sm:grid-cols-[1fr_8rem]">
          <Field
            label="달리 인정할 내용"
            hint="같은 점수를 줄 다른 주장을 한 줄에 하나씩 적습니다."
            className="sm:col-span-2"
          >
            <Textarea rows={1} className={GROWING} {...register(`${name}.alternatives`)} />
          </Field>
          <Field
            label="힌트"
            hint="놓친 학생에게 보입니다. 어디를 어떻게 다시 볼지 적어주세요."
            className="sm:col-span-2"
          >
            <Textarea
              rows={1}
              maxLength={LIMITS.keyPointCharacters}
              className={GROWING}
              {...register(`${name}.hint`)}
            />
          </Field>
          <Field label="속한 기준">
            <Select value={criterion?.id ?? ''} onChange={({ target }) => setValue(`${name}.criterion`, target.value)}>
              <option value="">내용 전체</option>
              {criteria.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </Select>
          </Field>
          <Field label="역량">
            <Select {...register(`${name}.skill`)}>
              <Options labels={SKILLS} />
            </Select>
          </Field>
          {passageKeys.length > 0 && (
            <fieldset className="flex flex-wrap gap-x-4 gap-y-1 sm:col-span-2">
              <legend className="mb-1.5 font-medium text-sm">근거 제시문</legend>
              {passageKeys.map((key) => (
                <Checkbox
                  key={key}
                  label={passageLabel(key)}
                  checked={point.passages.includes(key)}
                  onChange={() => togglePassage(key)}
                />
              ))}
            </fieldset>
          )}
        </div>
      )}
    </li>
  );
}
