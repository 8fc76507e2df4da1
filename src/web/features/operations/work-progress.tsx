import { ProgressBar } from '../../ui/progress-bar.tsx';

/** `share` runs from 0 to 1. */
export function WorkProgress({ label, share }: { label: string; share: number }) {
  const percent = Math.floor(100 * share);
  return (
    <div className="grid gap-1.5 text-sm">
      <p className="flex justify-between">
        <span role="status">{label}</span>
        <span className="text-ink-muted">{percent}%</span>
      </p>
      <ProgressBar label={label} value={percent} />
    </div>
  );
}
