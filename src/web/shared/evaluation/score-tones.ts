import type { EvaluationItem } from '../../../contract/evaluation.ts';
import { contentPercent, type Grade } from '../../../contract/scores.ts';
import type { Tone } from '../../ui/tone.ts';

/** Green, blue, yellow and red, on both grade scales. */
export const GRADE_TONES: Record<Grade, Tone> = { A: 'success', B: 'info', C: 'warning', D: 'danger' };

/** A criterion's bar changes colour at 80, 60 and 40 percent of its maximum. */
export function itemTone(item: Pick<EvaluationItem, 'score' | 'max_score'>): Tone {
  const percent = contentPercent([item]);
  if (percent >= 80) return 'success';
  if (percent >= 60) return 'info';
  return percent >= 40 ? 'warning' : 'danger';
}
