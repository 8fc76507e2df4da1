import { clsx } from 'clsx';
import { CircleCheck, CircleHelp, CircleMinus, CircleX, Contrast, type LucideIcon } from 'lucide-react';
import type { Verdict } from '../../../contract/evaluation.ts';
import { VERDICT_LABELS } from '../../../contract/feedback.ts';
import { Badge } from '../../ui/badge.tsx';
import { TONES, type Tone } from '../../ui/tone.ts';

/** The icons differ in shape, so a verdict never rests on colour alone. */
export const VERDICT_LOOKS: Record<Verdict, { tone: Tone; icon: LucideIcon }> = {
  met: { tone: 'success', icon: CircleCheck },
  partial: { tone: 'warning', icon: Contrast },
  missing: { tone: 'danger', icon: CircleMinus },
  wrong: { tone: 'danger', icon: CircleX },
  unsure: { tone: 'neutral', icon: CircleHelp },
};

interface VerdictMarkProps {
  verdict: Verdict;
  /** In place of the verdict's usual word. */
  label?: string;
  className?: string;
}

/** A verdict as an icon and a word. */
export function VerdictMark({ verdict, label = VERDICT_LABELS[verdict], className }: VerdictMarkProps) {
  return (
    <Badge {...VERDICT_LOOKS[verdict]} className={className}>
      {label}
    </Badge>
  );
}

/** The icon alone, named for screen readers, where there is no room for the word. */
export function VerdictIcon({ verdict, label = VERDICT_LABELS[verdict], className }: VerdictMarkProps) {
  const { tone, icon: Icon } = VERDICT_LOOKS[verdict];
  return <Icon role="img" aria-label={label} className={clsx('size-4 shrink-0', TONES[tone].text, className)} />;
}
