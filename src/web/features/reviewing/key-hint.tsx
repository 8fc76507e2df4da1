/** A control's shortcut, drawn beside its name without becoming part of it. */
export function KeyHint({ keys }: { keys: string }) {
  return (
    <kbd
      aria-hidden
      data-keys={keys}
      className="inline-grid h-[18px] min-w-[18px] shrink-0 place-items-center rounded border border-current/30 px-1 font-normal font-sans text-[11px] leading-none before:content-[attr(data-keys)] max-lg:hidden"
    />
  );
}
