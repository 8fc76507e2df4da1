import { clsx } from 'clsx';

/** A control's shortcut, drawn beside its name without becoming part of it. `bare` drops the key's outline. */
export function KeyHint({ keys, bare, className }: { keys: string; bare?: boolean; className?: string }) {
  return (
    <kbd
      aria-hidden
      data-keys={keys}
      className={clsx(
        'inline-grid shrink-0 place-items-center font-normal font-sans text-[11px] leading-none before:content-[attr(data-keys)] max-lg:hidden',
        !bare && 'h-[18px] min-w-[18px] rounded border border-current/30 px-1',
        className,
      )}
    />
  );
}
