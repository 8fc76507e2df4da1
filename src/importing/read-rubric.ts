import { readDocument } from './read-document.ts';
import { splitRubric } from './rubric/split-rubric.ts';

/** `labels` are the paper's question numbers, such as 1-2, where they are known. */
export const readRubric = async (bytes: Uint8Array, labels: string[] = []) =>
  splitRubric(await readDocument(bytes), labels);
