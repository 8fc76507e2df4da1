import { type ComponentProps, useRef } from 'react';
import { Button } from '../../ui/button.tsx';

interface FileButtonProps extends ComponentProps<typeof Button> {
  accept: string;
  maxBytes: number;
  onFile: (file: File) => void;
  onRefusal: (cause: string) => void;
}

/** Checks the size itself: a browser reports an upload that the server cuts short as a network failure. */
export function FileButton({ accept, maxBytes, onFile, onRefusal, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Lets the same file be chosen again.
          target.value = '';
          if (!file) return;
          if (file.size <= maxBytes) onFile(file);
          else onRefusal(`파일이 너무 큽니다. ${maxBytes / 1024 ** 2}MB까지 올릴 수 있습니다.`);
        }}
      />
    </>
  );
}
