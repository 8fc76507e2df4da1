import { LIMITS } from '../../../contract/limits.ts';
import { formatNumber } from '../../ui/format.ts';

/** Why the server would refuse this text, or null. The text itself is never cut. */
export function limitProblem(text: string): string | null {
  if (text.length <= LIMITS.answerCharacters) return null;
  const excess = [...text].length - LIMITS.answerCharacters;
  if (excess <= 0) return null;
  return `답안은 ${formatNumber(LIMITS.answerCharacters)}자를 넘을 수 없습니다. ${formatNumber(excess)}자를 줄여야 저장하고 제출할 수 있습니다.`;
}
