import { clsx } from 'clsx';
import { Toaster as Sonner, toast as sonner } from 'sonner';
import { TONES, type Tone } from './tone.ts';

const ERROR_DURATION_MS = 8000;

/** Brief notices, each a title with an optional description. */
export const toast = {
  success: (title: string, description?: string) => void sonner.success(title, { description }),
  info: (title: string, description?: string) => void sonner.info(title, { description }),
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
        },
      }}
    />
  );
}
