import { CircleAlert, RotateCw } from 'lucide-react';
import { BackButton } from './back-button.tsx';
import { Button } from './button.tsx';

interface ErrorStateProps {
  message: string;
  /** The cause, where it says more than the message. */
  detail?: string;
  onRetry?: () => void;
  /** Where the back button leads: one step back by default, and `false` for no button. */
  back?: string | false;
}

/** A failure to load, with ways to try again and to leave. */
export function ErrorState({ message, detail, onRetry, back }: ErrorStateProps) {
  return (
    <div role="alert" className="card flex flex-col items-center px-5 py-12 text-center">
      <span className="mb-3 grid size-11 place-items-center rounded-full bg-danger-soft text-danger">
        <CircleAlert aria-hidden className="size-5" />
      </span>
      <p className="font-semibold">{message}</p>
      {detail && detail !== message && <p className="mt-1 max-w-md text-ink-muted text-sm">{detail}</p>}
      <div className="mt-5 flex flex-wrap justify-center gap-2 empty:hidden">
        {back !== false && <BackButton to={back} />}
        {onRetry && (
          <Button icon={RotateCw} onClick={onRetry}>
            다시 시도
          </Button>
        )}
      </div>
    </div>
  );
}
