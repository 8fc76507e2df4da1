import type { ImportWarning } from '../../contract/paper-draft.ts';

/**
 * One visual line or paragraph. Its markup is `<u>…</u>`, `$$…$$` and pipe-table rows; a lost figure is a marker
 * such as `[그림]`.
 */
export interface SourceLine {
  text: string;
  page: number | null;
  /** The next line continues this one. `text` then ends with a space if the break fell between words. */
  wraps?: boolean;
}

/** What every file format is reduced to before it is split into passages and questions. */
export interface SourceDocument {
  lines: SourceLine[];
  warnings: ImportWarning[];
  /** Each `$$…$$` was put together from where its glyphs stand, so a person should check it. */
  guessedFormulas?: boolean;
  /** Page headers and footers. They are no part of the text, but may be all that names the paper. */
  margins?: string[];
}
