import type { Rubric } from '../../src/contract/rubric.ts';

/** A rubric's structure in the notation of expected.json. */
export function outlineOf({ criteria, keyPoints, intention, explanation, sampleAnswer }: Rubric): string {
  const earning = criteria
    .filter(({ kind }) => kind !== 'deduction')
    .map(({ id, kind, points }) => {
      const own = keyPoints.filter(({ criterion }) => criterion === id).length;
      return `${kind.charAt(0)}${points ? `=${points}` : ''}${own ? `/${own}` : ''}`;
    });
  const deductions = criteria.filter(({ kind }) => kind === 'deduction');
  const zeroing = deductions.filter(({ zeroes }) => zeroes).length;
  const parts = [intention && 'i', explanation && 'e', sampleAnswer && 's'].join('');
  return `${earning.join(' ')}; -${deductions.length}${zeroing ? ` zeroing ${zeroing}` : ''}; ${parts}`;
}
