import { clsx } from 'clsx';
import { Toaster as Sonner, toast as sonner } from 'sonner';
import { TONES, type Tone } from './tone.ts';

const ERROR_DURATION_MS = 8000;
const UNDO_DURATION_MS = 10_000;

/** An exam's clock sets this, in styles.css. */
const TOP = { top: 'var(--toast-top, 1.25rem)' };

/** Brief notices, each a title with an optional description. */
export const toast = {
  success: (title: string, description?: string) => void sonner.success(title, { description }),
  info: (title: string, description?: string) => void sonner.info(title, { description }),
  /** Reports something done, with a way to take it back. */
  undoable: (title: string, undo: () => void) =>
    void sonner.success(title, { duration: UNDO_DURATION_MS, action: { label: '되돌리기', onClick: undo } }),
  destructive: (title: string, description?: string) =>
    void sonner.error(title, { description, duration: ERROR_DURATION_MS }),
};

function ToneIcon({ tone }: { tone: Tone }) {
  const { icon: Icon, text } = TONES[tone];
  return <Icon aria-hidden className={clsx('size-[18px]', text)} />;
}

/** Where toasts appear: at the top, clear of the buttons that end a form. Mounted once. */
export function Toaster() {
  return (
    <Sonner
      position="top-center"
      expand
      offset={TOP}
      mobileOffset={TOP}
      containerAriaLabel="알림"
      className="print:hidden"
      icons={{
        success: <ToneIcon tone="success" />,
        info: <ToneIcon tone="info" />,
        error: <ToneIcon tone="danger" />,
      }}
      toastOptions={{
        unstyled: true,
        classNames: {
          toast: 'flex w-full gap-2.5 rounded-xl border bg-surface px-4 py-3 font-sans text-sm shadow-raised',
          error: 'border-danger-line',
          icon: 'mt-0.5 shrink-0',
          title: 'font-semibold text-ink',
          description: 'text-ink-soft',
          actionButton: 'link ml-auto shrink-0 self-center',
        },
      }}
    />
  );
}
