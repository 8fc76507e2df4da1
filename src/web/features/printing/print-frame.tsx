import { Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { PrintOutsideNotice } from '../../shared/in-app-browser.tsx';
import { BackButton } from '../../ui/back-button.tsx';
import { Button } from '../../ui/button.tsx';
import { useDocumentTitle } from '../../ui/document-title.ts';
import './print.css';

interface PrintFrameProps {
  /** Also what the browser names the PDF. */
  title: string;
  back: string;
  /** Whether there is anything to print. */
  ready: boolean;
  options?: ReactNode;
  children: ReactNode;
}

const settled = (image: HTMLImageElement) =>
  new Promise((done) => {
    for (const event of ['load', 'error']) image.addEventListener(event, done, { once: true });
  });

/** Sheets under a bar that is not printed. */
export function PrintFrame({ title, back, ready, options, children }: PrintFrameProps) {
  useDocumentTitle(title);
  const [waiting, setWaiting] = useState(false);

  /** A photo that is still on its way would print as a blank. */
  async function print() {
    setWaiting(true);
    await Promise.all([document.fonts.ready, ...[...document.images].filter(({ complete }) => !complete).map(settled)]);
    setWaiting(false);
    window.print();
  }

  return (
    <main>
      <header className="flex flex-wrap items-center gap-3 border-b bg-surface px-4 py-3 print:hidden">
        <BackButton to={back} />
        <h1 className="min-w-0 flex-1 basis-32 font-bold">{title}</h1>
        {options}
        <Button icon={Printer} disabled={!ready} loading={waiting} onClick={print}>
          인쇄
        </Button>
      </header>
      <PrintOutsideNotice />
      <section
        aria-label="인쇄 미리보기"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone the sheets must be scrollable by keyboard
        tabIndex={0}
        className="not-print:overflow-x-auto not-print:p-4 -outline-offset-2 print:outline-none"
      >
        {children}
      </section>
    </main>
  );
}
