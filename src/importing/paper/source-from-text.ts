import type { SourceDocument } from './source.ts';

export function sourceFromText(text: string): SourceDocument {
  return { lines: text.split(/\r\n?|\n/).map((line) => ({ text: line, page: null })), warnings: [] };
}
