import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { GRID, type NumberedPin, type Pin } from '../../../contract/page-marks.ts';
import { FormulaText } from '../../ui/formula-text.tsx';

const NUMBER =
  'grid size-6 shrink-0 place-items-center rounded-full border-2 border-pen bg-white/85 font-bold text-pen text-xs leading-none [print-color-adjust:exact]';

/** For a pin's element over its page. It stays upright when the page is turned, and whole at the page's edge. */
export function pinLook({ x, y }: Pin) {
  const place = (value: number) => `clamp(0.75rem, ${(value / GRID) * 100}%, 100% - 0.75rem)`;
  return {
    className: `${NUMBER} -translate-1/2 absolute`,
    style: { left: place(x), top: place(y), rotate: 'calc(var(--turns, 0) * -90deg)' },
  };
}

export const pinLabel = ({ number, text }: NumberedPin) => `메모 ${number}: ${text}`;

/** A pin that shows its words when pressed. */
export function ReadablePin({ pin }: { pin: NumberedPin }) {
  return (
    <Popover.Root>
      <Popover.Trigger aria-label={pinLabel(pin)} {...pinLook(pin)}>
        {pin.number}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label={`메모 ${pin.number}`}
          sideOffset={6}
          collisionPadding={12}
          hideWhenDetached
          className="z-30 max-h-(--radix-popover-content-available-height) max-w-[min(24rem,calc(100vw-1.5rem))] overflow-y-auto whitespace-pre-wrap rounded-xl border border-pen-line bg-surface px-4 py-3 shadow-raised outline-none"
        >
          <FormulaText text={pin.text} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

interface PinListProps {
  pins: readonly NumberedPin[];
  actionsOf?: (pin: NumberedPin) => ReactNode;
  className?: string;
}

export function PinList({ pins, actionsOf, className }: PinListProps) {
  if (pins.length === 0) return null;
  return (
    <ol aria-label="선생님 메모" className={className}>
      {pins.map((pin) => (
        <li key={pin.id} className="flex break-inside-avoid items-center gap-2 py-1 text-left">
          <span className={NUMBER}>{pin.number}</span>
          <p className="min-w-0 flex-1 whitespace-pre-wrap">
            <FormulaText text={pin.text} />
          </p>
          {actionsOf?.(pin)}
        </li>
      ))}
    </ol>
  );
}
