import { useState } from 'react';
import { flushSync } from 'react-dom';
import { useFormContext } from 'react-hook-form';
import type { University } from '../../../../contract/calls/papers.ts';
import { LIMITS } from '../../../../contract/limits.ts';
import { UniversityOptions } from '../../../shared/paper/university-options.tsx';
import { Section } from '../../../ui/card.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Field } from '../../../ui/field.tsx';
import { Input, Select } from '../../../ui/input.tsx';
import { NewUniversity } from './new-university.tsx';
import type { PaperValues } from './values.ts';

export function HeadingFields({ universities }: { universities: University[] }) {
  const { register, getValues, setValue } = useFormContext<PaperValues>();
  const [added, setAdded] = useState<University>();
  const listed = !added || universities.some(({ id }) => id === added.id) ? universities : [...universities, added];

  function choose(university: University) {
    // A select takes only a value that it already lists.
    flushSync(() => setAdded(university));
    setValue('university', String(university.id));
  }

  return (
    <Section title="기본 정보" description="대학교는 등록한 뒤에 바꿀 수 없으니 맞는지 확인해주세요.">
      <div className="grid grid-cols-2 gap-x-3 gap-y-4 sm:grid-cols-4">
        <Field label="시험지 제목" required className="col-span-full">
          <Input maxLength={LIMITS.titleCharacters} {...register('title')} />
        </Field>
        <Field label="대학교" required className="col-span-2">
          <Select {...register('university')}>
            <option value="">대학교를 선택하세요</option>
            <UniversityOptions universities={listed} />
          </Select>
        </Field>
        <Field label="연도" required>
          <Input inputMode="numeric" {...register('year')} />
        </Field>
        <Field label="시험 시간(분)">
          <Input inputMode="numeric" placeholder="예: 90" {...register('duration')} />
        </Field>
        <NewUniversity
          universities={listed}
          suggested={/[가-힣]+대학교/.exec(getValues('title'))?.[0] ?? ''}
          onChosen={choose}
        />
        <Checkbox
          label="개인 연습 허용"
          hint="끄면 평가로 배정받은 학생만 볼 수 있습니다."
          className="col-span-full"
          {...register('practiceOpen')}
        />
      </div>
    </Section>
  );
}
