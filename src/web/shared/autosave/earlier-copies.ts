import { deviceCopies } from './device-copies.ts';

/** `nonsul:draft:{user}:assessment-{id}:{question}:tab:…`, holding `{ text, version }`. */
const ANSWER_OF_0_1_0 = /^nonsul:draft:(\d+):assessment-(\d+):(\d+):tab:/;

/** Takes over the unsent answers that release 0.1.0 left in this browser. */
export function adoptEarlierCopies() {
  try {
    for (const [name, json] of Object.entries(localStorage)) {
      const [, userId, assessment, question] = ANSWER_OF_0_1_0.exec(name)?.map(Number) ?? [];
      if (!userId || !assessment || !question) continue;
      const { text, version } = JSON.parse(json);
      const place = deviceCopies.placeFor({ userId, kind: 'answer', key: { assessment, question } });
      if (place.write({ value: text, base: { value: '', version }, setAside: [] })) localStorage.removeItem(name);
    }
  } catch {
    // Storage may be blocked.
  }
}
