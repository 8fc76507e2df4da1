import { CircleAlert, CircleCheck, CircleDashed, Info, type LucideIcon, TriangleAlert } from 'lucide-react';

export type Tone = 'neutral' | 'accent' | 'success' | 'info' | 'warning' | 'danger';

/** Each tone's text colour, tinted box, solid fill and icon. The icons differ in shape, so colour is never the only cue. */
export const TONES: Record<Tone, { text: string; box: string; fill: string; icon: LucideIcon }> = {
  neutral: { text: 'text-ink-soft', box: 'border-line bg-sunken', fill: 'bg-control', icon: CircleDashed },
  accent: { text: 'text-accent', box: 'border-accent-line bg-accent-soft', fill: 'bg-accent', icon: Info },
  success: {
    text: 'text-success',
    box: 'border-success-line bg-success-soft',
    fill: 'bg-success-fill',
    icon: CircleCheck,
  },
  info: { text: 'text-info', box: 'border-info-line bg-info-soft', fill: 'bg-info-fill', icon: Info },
  warning: {
    text: 'text-warning',
    box: 'border-warning-line bg-warning-soft',
    fill: 'bg-warning-fill',
    icon: TriangleAlert,
  },
  danger: { text: 'text-danger', box: 'border-danger-line bg-danger-soft', fill: 'bg-danger-fill', icon: CircleAlert },
};
