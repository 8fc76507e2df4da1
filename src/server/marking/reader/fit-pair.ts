/** Two long sentences fit. The model takes 512, but time and memory grow faster than the length. */
export const MOST_TOKENS = 256;
const MARKERS = 3;

/** Korean puts the verb and its negation last, so what is too long loses its middle. */
function shorten(ids: number[], room: number): number[] {
  if (ids.length <= room) return ids;
  const head = Math.floor(room / 2);
  return [...ids.slice(0, head), ...ids.slice(ids.length - (room - head))];
}

/** Lays a pair out as the model expects. The longer side is shortened first. */
export function fitPair(premise: number[], hypothesis: number[], start: number, separator: number): number[] {
  const room = MOST_TOKENS - MARKERS;
  const second = shorten(hypothesis, Math.max(Math.floor(room / 2), room - premise.length));
  return [start, ...shorten(premise, room - second.length), separator, ...second, separator];
}
