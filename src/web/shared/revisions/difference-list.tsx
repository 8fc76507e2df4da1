import { FIELD_LABELS } from '../../../contract/field-labels.ts';
import type { Difference, FieldPath } from '../../../contract/merge.ts';
import { diffWords } from '../../../korean/word-diff.ts';
import { formatDateTime } from '../../ui/format.ts';

/** Korean for a record's own field names and coded values, over and above `FIELD_LABELS`. */
export type Labels = Record<string, string>;

const ISO_TIME = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;
/** Of the unchanged text around a change, this much is shown. */
const CONTEXT_CHARACTERS = 40;
/** What a row is known by comes first. The database keeps no order of fields. */
const LEADING_FIELDS = ['title', 'key', 'label', 'text'];

const labelIn = (labels: Labels, word: string) => (Object.hasOwn(labels, word) ? labels[word] : undefined);
const nameOf = (field: string, labels: Labels) => labelIn(labels, field) ?? labelIn(FIELD_LABELS, field);

const placeOf = (path: FieldPath, labels: Labels) =>
  path
    .map((part) => (typeof part === 'number' ? `${part + 1}번째` : nameOf(part, labels)))
    .filter(Boolean)
    .join(' › ') || '내용';

function inWords(value: unknown, labels: Labels): string {
  if (value == null) return '';
  if (typeof value === 'boolean') return value ? '예' : '아니요';
  if (typeof value === 'string') return ISO_TIME.test(value) ? formatDateTime(value) : labelIn(labels, value) || value;
  if (Array.isArray(value))
    return value.map((row) => inWords(row, labels)).join(typeof value[0] === 'object' ? '\n\n' : ' / ');
  if (typeof value !== 'object') return String(value);
  return Object.entries(value)
    .toSorted(([a], [b]) => Number(LEADING_FIELDS.includes(b)) - Number(LEADING_FIELDS.includes(a)))
    .map(([field, part]) => [nameOf(field, labels), part === false ? '' : inWords(part, labels)])
    .filter(([name, words]) => name && words)
    .map(([name, words]) => `${name}: ${words}`)
    .join('\n');
}

const shortened = (text: string) =>
  text.length > 3 * CONTEXT_CHARACTERS
    ? `${text.slice(0, CONTEXT_CHARACTERS)} … ${text.slice(-CONTEXT_CHARACTERS)}`
    : text;

interface DifferenceListProps {
  differences: Difference[];
  /** The headings of the two sides. */
  sides: { mine: string; theirs: string };
  labels?: Labels;
}

/** Each place with its two values side by side, and the words that differ marked. */
export function DifferenceList({ differences, sides, labels = {} }: DifferenceListProps) {
  return (
    <ul className="space-y-3 text-sm">
      {differences.map(({ path, mine, theirs }) => {
        const { changes } = diffWords(inWords(theirs, labels), inWords(mine, labels));
        const column = (heading: string, without: 'added' | 'removed') => {
          const parts = changes.map((change, at) => ({ ...change, at })).filter(({ kind }) => kind !== without);
          return (
            <div className="min-w-0 rounded-lg border bg-surface p-3">
              <p className="mb-1 text-ink-muted text-xs">{heading}</p>
              <p className="whitespace-pre-wrap break-words text-ink">
                {parts.length === 0 && <span className="text-ink-muted">(없음)</span>}
                {parts.map(({ kind, text, at }) =>
                  kind === 'kept' ? (
                    shortened(text)
                  ) : (
                    <mark key={at} className="bg-accent-soft font-semibold text-ink">
                      {text}
                    </mark>
                  ),
                )}
              </p>
            </div>
          );
        };
        return (
          <li key={path.join('.')}>
            <p className="mb-1 font-semibold text-ink">{placeOf(path, labels)}</p>
            <div className="grid gap-2 sm:grid-cols-2">
              {column(sides.mine, 'removed')}
              {column(sides.theirs, 'added')}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
