import { useMutation } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { FileUp } from 'lucide-react';
import { type DragEvent, useRef, useState } from 'react';
import { LIMITS } from '../../../../contract/limits.ts';
import { ApiError, errorMessage } from '../../../api/errors.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { Field } from '../../../ui/field.tsx';
import { Form, FormActions } from '../../../ui/form.tsx';
import { Textarea } from '../../../ui/input.tsx';
import { Spinner } from '../../../ui/spinner.tsx';

const MEGABYTES = LIMITS.importedFileBytes / 1024 / 1024;

interface SourcePickerProps<Draft> {
  /** `noun` is what the file holds, such as 시험지. The others are for the box to paste into. */
  words: { noun: string; hint: string; placeholder: string };
  /** Pasted text comes as a file with no name. */
  read: (file: File) => Promise<Draft>;
  initialText: string;
  onType: (text: string) => void;
  onRead: (draft: Draft, fileName: string) => void;
}

export function SourcePicker<Draft>({ words, read: send, initialText, onType, onRead }: SourcePickerProps<Draft>) {
  async function readFile(file: File) {
    if (file.size <= LIMITS.importedFileBytes) return send(file);
    throw new ApiError(413, { detail: `파일이 ${MEGABYTES}MB보다 큽니다. 그림을 줄이거나 파일을 나누어 올려주세요.` });
  }

  const chooser = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(initialText);
  const [hovering, setHovering] = useState(false);
  const { mutate, isPending, error, variables: sent } = useMutation({ mutationFn: readFile });
  const readingFile = isPending && sent.name !== '';

  function read(file: File | undefined) {
    if (file && !isPending) mutate(file, { onSuccess: (draft) => onRead(draft, file.name) });
  }

  /** True when files are dragged; dragged text is left to the text area. */
  function takeDrag(event: DragEvent, over: boolean) {
    if (!event.dataTransfer.types.includes('Files')) return false;
    event.preventDefault();
    setHovering(over);
    return true;
  }

  const refusal = error && (
    <Alert tone="danger" title={`${sent?.name || '붙여 넣은 글'}: 읽지 못했습니다.`}>
      {errorMessage(error, '잠시 후 다시 시도해주세요.')}
    </Alert>
  );

  return (
    <Card
      className="grid max-w-3xl gap-5"
      onDragOver={(event) => takeDrag(event, true)}
      onDragLeave={() => setHovering(false)}
      onDrop={(event) => takeDrag(event, false) && read(event.dataTransfer.files[0])}
    >
      <div
        className={clsx(
          'grid justify-items-center gap-3 rounded-xl border-2 border-dashed px-4 py-9 text-center',
          hovering ? 'border-accent bg-accent-soft' : 'border-line-strong bg-paper',
        )}
      >
        <FileUp aria-hidden className="size-9 text-accent" strokeWidth={1.5} />
        <div>
          <p className="font-semibold">{words.noun} 파일을 끌어다 놓거나 선택하세요</p>
          <p className="mt-0.5 text-ink-muted text-sm">HWP, HWPX, PDF, DOCX, TXT · {MEGABYTES}MB까지</p>
        </div>
        <Button loading={readingFile} onClick={() => chooser.current?.click()}>
          파일 선택
        </Button>
        <input
          ref={chooser}
          hidden
          type="file"
          aria-label={`${words.noun} 파일`}
          accept=".hwp,.hwpx,.pdf,.docx,.txt"
          onChange={({ target }) => {
            read(target.files?.[0]);
            // Otherwise choosing the same file again, once mended, would do nothing.
            target.value = '';
          }}
        />
        {readingFile && <Spinner label={`${sent.name} 읽는 중…`} className="text-sm" />}
      </div>
      {sent?.name && refusal}
      <Form
        className="grid gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          read(new File([text], '', { type: 'text/plain' }));
        }}
      >
        <Field label="또는 글 붙여 넣기" hint={words.hint}>
          <Textarea
            rows={8}
            value={text}
            placeholder={words.placeholder}
            onChange={({ target }) => {
              setText(target.value);
              onType(target.value);
            }}
          />
        </Field>
        {!sent?.name && refusal}
        <FormActions>
          <Button type="submit" variant="secondary" disabled={!text.trim()} loading={isPending && !readingFile}>
            붙여 넣은 글 읽기
          </Button>
        </FormActions>
      </Form>
    </Card>
  );
}
