export const percentile = (values: number[], percent: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil((percent / 100) * values.length) - 1] ?? Number.NaN;

/** Prints a figure with whether it meets its target, and returns that. */
export function report(figure: string, holds: boolean): boolean {
  console.log(`${holds ? 'ok    ' : 'MISSED'} ${figure}`);
  return holds;
}

/** Prints a figure that has no target. */
export const note = (figure: string) => console.log(`       ${figure}`);
