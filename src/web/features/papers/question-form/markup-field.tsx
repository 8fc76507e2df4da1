import { useMutation } from '@tanstack/react-query';
import { Eye, EyeOff, ImagePlus } from 'lucide-react';
import { type ComponentProps, useRef, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { LIMITS } from '../../../../contract/limits.ts';
import { imageMarker } from '../../../../korean/markup.ts';
import { api } from '../../../api/client.ts';
import { errorMessage } from '../../../api/errors.ts';
import { Button } from '../../../ui/button.tsx';
import { Field } from '../../../ui/field.tsx';
import { Textarea } from '../../../ui/input.tsx';
import { RichText } from '../../../ui/rich-text.tsx';
import { FileButton } from '../file-button.tsx';
import { GlyphWarning } from '../glyph-warning.tsx';

export const MARKUP_HELP =
  '밑줄은 <u>밑줄</u>처럼, 수식은 $$x^2$$처럼 감쌉니다. 표는 | 칸 | 칸 | 으로 쓰고 첫 줄 아래에 |---|---| 를 넣습니다. 그 밖의 글자는 입력한 그대로 보입니다.';

const IMAGE_HELP = '대괄호 안에 그림의 내용을 적어주세요. 자동 채점과 화면 낭독기는 그림을 보지 못합니다.';
const DESCRIPTION = '그림';

interface MarkupFieldProps extends Pick<ComponentProps<'textarea'>, 'rows' | 'placeholder'> {
  label: string;
  /** A text field of the form around it. */
  name: string;
  hint?: string;
  required?: boolean;
}

/** Puts the image on a line of its own at the caret, with its description selected to be typed over. */
function insertImage(box: HTMLTextAreaElement, id: string) {
  const at = box.selectionEnd;
  const breakUnless = (neighbour = '\n') => (neighbour === '\n' ? '' : '\n');
  const text = breakUnless(box.value[at - 1]) + imageMarker(id, DESCRIPTION) + breakUnless(box.value[at]);
  box.setRangeText(text, at, at);
  box.dispatchEvent(new Event('input', { bubbles: true }));
  box.focus();
  const start = at + text.indexOf(DESCRIPTION);
  box.setSelectionRange(start, start + DESCRIPTION.length);
}

/** A text area that takes images, and whose markup can be previewed as a student will see it. */
export function MarkupField({ label, name, hint, required, ...textarea }: MarkupFieldProps) {
  const { ref: registerBox, ...registered } = useFormContext().register(name);
  const box = useRef<HTMLTextAreaElement>(null);
  const [previewing, setPreviewing] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const upload = useMutation({
    mutationFn: (file: File) => api('POST /paper-images', { file }),
    onMutate: () => setRefusal(undefined),
    onSuccess: ({ id }) => {
      if (box.current) insertImage(box.current, id);
      setPreviewing(true);
    },
    onError: (error) => setRefusal(errorMessage(error, '그림을 올리지 못했습니다.')),
  });
  const tools = (
    <span className="-my-1.5 flex">
      <FileButton
        variant="ghost"
        size="sm"
        icon={ImagePlus}
        aria-label={`${label} 그림 넣기`}
        accept="image/png,image/jpeg,image/webp"
        maxBytes={LIMITS.paperImageBytes}
        loading={upload.isPending}
        onFile={upload.mutate}
        onRefusal={setRefusal}
      >
        그림 넣기
      </FileButton>
      <Button
        variant="ghost"
        size="sm"
        icon={previewing ? EyeOff : Eye}
        aria-label={`${label} 미리보기`}
        aria-expanded={previewing}
        onClick={() => setPreviewing(!previewing)}
      >
        미리보기
      </Button>
    </span>
  );
  return (
    <Field label={label} required={required} aside={tools} error={refusal} hint={upload.isSuccess ? IMAGE_HELP : hint}>
      <Textarea
        {...textarea}
        {...registered}
        ref={(element) => {
          registerBox(element);
          box.current = element;
        }}
      />
      <GlyphWarning name={name} />
      {previewing && <Preview label={label} name={name} />}
    </Field>
  );
}

function Preview({ label, name }: { label: string; name: string }) {
  const text: string = useWatch({ name }) ?? '';
  return (
    <section aria-label={`${label} 미리보기`} className="rounded-lg border bg-paper px-4 py-3">
      {text.trim() ? <RichText text={text} /> : <p className="text-ink-muted text-sm">미리 볼 내용이 없습니다.</p>}
    </section>
  );
}
