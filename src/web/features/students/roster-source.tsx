import { FileSpreadsheet } from 'lucide-react';
import { type DragEvent, useRef } from 'react';
import { LIMITS } from '../../../contract/limits.ts';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/field.tsx';
import { Textarea } from '../../ui/input.tsx';

interface RosterSourceProps {
  pasted: string;
  busy: boolean;
  onPaste: (text: string) => void;
  onFile: (file: File) => void;
}

export function RosterSource({ pasted, busy, onPaste, onFile }: RosterSourceProps) {
  const chooser = useRef<HTMLInputElement>(null);

  function drop(event: DragEvent) {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) onFile(file);
  }

  return (
    <div className="grid gap-5">
      <section
        aria-label="명단 파일 올리기"
        onDragOver={(event) => event.preventDefault()}
        onDrop={drop}
        className="grid justify-items-center gap-2 rounded-xl border border-line-strong border-dashed bg-paper px-4 py-6 text-center"
      >
        <Button
          data-autofocus
          variant="secondary"
          icon={FileSpreadsheet}
          loading={busy}
          onClick={() => chooser.current?.click()}
        >
          파일 선택
        </Button>
        <p className="text-ink-muted text-sm">
          엑셀(.xlsx)이나 CSV 파일을 고르거나 이곳에 끌어다 놓으세요. {LIMITS.rosterBytes / 1024 ** 2}MB까지 됩니다.
        </p>
        <input
          ref={chooser}
          hidden
          type="file"
          accept=".xlsx,.xls,.csv,.tsv,.txt"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) onFile(file);
            // Or choosing the same file after mending it would go unnoticed.
            target.value = '';
          }}
        />
      </section>
      <Field
        label="또는 엑셀에서 복사해 붙여넣기"
        hint="열 제목까지 함께 복사하세요. 반은 없어도 되고, 다른 열은 저장하지 않습니다."
      >
        <Textarea
          rows={6}
          wrap="off"
          placeholder={'이름    학번    반\n홍길동    00123    월요반'}
          value={pasted}
          onChange={(event) => onPaste(event.target.value)}
        />
      </Field>
    </div>
  );
}
