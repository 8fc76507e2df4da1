import { Highlighter } from 'lucide-react';
import { Button } from '../../ui/button.tsx';
import type { Spot, Spotlight } from './spotlight.ts';

/** Lights up a criterion's or a finding's sentences in the answer. */
export function SpotButton({ spotlight, ...spot }: Omit<Spot, 'origin'> & { spotlight: Spotlight }) {
  return (
    <Button
      variant="ghost"
      size="sm"
      icon={Highlighter}
      aria-label={`${spot.label} 답안에서 보기`}
      aria-pressed={spotlight.spot?.id === spot.id}
      className="-mr-2 ml-auto aria-pressed:bg-highlight! aria-pressed:text-ink print:hidden"
      onClick={(event) => spotlight.toggle({ ...spot, origin: event.currentTarget })}
    >
      답안에서 보기
    </Button>
  );
}
