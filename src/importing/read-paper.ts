import { splitPaper } from './paper/split-paper.ts';
import { readDocument } from './read-document.ts';

export const readPaper = async (bytes: Uint8Array) => splitPaper(await readDocument(bytes));
