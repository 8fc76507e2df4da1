export { markShort } from './mark-short.ts';
export { groupingKey, matchesKey } from './match.ts';
