import { useMutation } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { University } from '../../../../contract/calls/papers.ts';
import { LIMITS } from '../../../../contract/limits.ts';
import { api } from '../../../api/client.ts';
import { errorMessage } from '../../../api/errors.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { isComposing } from '../../../ui/composition.ts';
import { Field } from '../../../ui/field.tsx';
import { Input } from '../../../ui/input.tsx';

interface NewUniversityProps {
  universities: University[];
  /** The name that the paper's title gives, if any. */
  suggested: string;
  onChosen: (university: University) => void;
}

/** Adds a university that the list lacks, without leaving the preview. */
export function NewUniversity({ universities, suggested, onChosen }: NewUniversityProps) {
  const [name, setName] = useState<string>();
  const adding = useMutation({
    mutationFn: async (typed: string) =>
      universities.find((known) => known.name === typed) ?? api('POST /universities', { body: { name: typed } }),
    onSuccess: (university) => {
      setName(undefined);
      onChosen(university);
    },
  });
  const add = () => name?.trim() && !adding.isPending && adding.mutate(name.trim());

  if (name === undefined) {
    return (
      <Button
        variant="ghost"
        size="sm"
        icon={Plus}
        className="col-span-full -mt-2 justify-self-start"
        onClick={() => setName(suggested)}
      >
        목록에 없는 대학교 추가
      </Button>
    );
  }
  return (
    <div className="col-span-full flex flex-wrap items-end gap-2 rounded-lg bg-paper p-3">
      <Field label="새 대학교 이름" className="min-w-40 flex-1">
        <Input
          autoFocus
          maxLength={LIMITS.nameCharacters}
          value={name}
          onChange={({ target }) => setName(target.value)}
          onKeyDown={(event) => event.key === 'Enter' && !isComposing(event.nativeEvent) && add()}
        />
      </Field>
      <Button variant="secondary" onClick={() => setName(undefined)}>
        취소
      </Button>
      <Button disabled={!name.trim()} loading={adding.isPending} onClick={add}>
        대학교 추가
      </Button>
      {adding.error && (
        <Alert tone="danger" className="w-full" title={errorMessage(adding.error, '대학교를 추가하지 못했습니다.')} />
      )}
    </div>
  );
}
