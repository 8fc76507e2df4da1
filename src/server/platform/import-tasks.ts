// What the server and the process that reads an uploaded file say to each other.
import type { Roster } from '../../contract/calls/rosters.ts';
import type { PaperDraft } from '../../contract/paper-draft.ts';
import type { RubricDraft } from '../../contract/rubric-draft.ts';

/** What each parser gives. A feature adds its own parser's result by augmenting this interface. */
export interface ParserResults {
  paper: PaperDraft;
  rubric: RubricDraft;
  roster: Roster;
}
export type ParserName = keyof ParserResults;

export interface Task {
  parser: ParserName;
  bytes: Uint8Array;
  /** For a roster, the file's name. For a rubric, the paper's question numbers, with commas between. */
  hint: string | undefined;
  limits: { memoryBytes: number; timeMs: number };
}

/** `json` is text so that its size is known before the server has to parse it. Bytes go in `files`. */
export type Reply =
  { json: string; files: Uint8Array[] } | { refusal: string; cause: string | undefined } | { failure: string };
