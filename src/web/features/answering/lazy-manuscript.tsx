import { Suspense, useEffect, useRef } from 'react';
import { Alert } from '../../ui/alert.tsx';
import { lazyOr } from '../../ui/lazy-or.ts';
import { Spinner } from '../../ui/spinner.tsx';

interface ManuscriptProps {
  text: string;
  countSpaces?: boolean;
}

const NotLoaded = () => (
  <Alert tone="warning">원고지를 불러오지 못했습니다. 인터넷에 연결된 뒤 새로 고치면 볼 수 있습니다.</Alert>
);

const ManuscriptView = lazyOr(
  async () => (await import('../../shared/manuscript/manuscript-view.tsx')).ManuscriptView,
  NotLoaded,
);

/** The answer on 원고지, under its box. It scrolls by itself so that the box stays in view, and follows the last line. */
export function LazyManuscript({ text, countSpaces }: ManuscriptProps) {
  const frame = useRef<HTMLElement>(null);
  const before = useRef(text);
  useEffect(() => {
    // The last character may still be changing, as a syllable is composed.
    const grewAtEnd = text !== before.current && text.startsWith(before.current.slice(0, -1));
    before.current = text;
    const element = frame.current;
    if (!grewAtEnd || !element?.firstElementChild) return;
    // The sheets are drawn a moment after the text changes, and may then gain a page.
    const sheets = new ResizeObserver(() => element.scrollTo({ top: element.scrollHeight }));
    sheets.observe(element.firstElementChild);
    return () => sheets.disconnect();
  }, [text]);

  return (
    <section
      ref={frame}
      aria-label="원고지 보기"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the sheets must be scrollable by keyboard
      tabIndex={0}
      className="relative max-h-64 shrink-0 overflow-y-auto sm:max-h-[25rem]"
    >
      <Suspense fallback={<Spinner label="원고지를 불러오는 중" />}>
        <ManuscriptView text={text} countSpaces={countSpaces} />
      </Suspense>
    </section>
  );
}
