import type { ImportWarning } from '../../contract/paper-draft.ts';

/** One warning for each message: at its first place, with the rest in `other_places`. */
export function groupWarnings(warnings: ImportWarning[]): ImportWarning[] {
  const places = new Map<string, string[]>();
  for (const { message, place } of warnings) places.set(message, [...(places.get(message) ?? []), place]);
  return [...places].map(([message, [place = '', ...others]]) => ({
    message,
    place,
    ...(others.length > 0 && { other_places: others }),
  }));
}
