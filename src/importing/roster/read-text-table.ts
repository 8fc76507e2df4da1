import { CsvError, parse } from 'csv-parse/sync';
import { UserError } from '../../contract/errors.ts';
import { columnsByContent, namesColumns } from './columns.ts';
import { withJoinedHeaders } from './headers.ts';
import { hasText, type Row, type Table, tidy } from './table.ts';

const SEPARATORS = ['\t', ',', ';', '|', ' '];
const ROWS_TO_FIND_SEPARATOR = 100;

/** `="00123"` and `'00123` are how exports keep Excel from dropping zeros. */
const unwrap = (text: string) => text.replace(/^="(.*)"$/, '$1').replace(/^'(?=\d)/, '');

function split(
  text: string,
  delimiter: string,
  options: { to?: number; skip_records_with_error?: boolean } = {},
): Row[] {
  const source = delimiter === ' ' ? text.replace(/ +/g, ' ').replace(/^ | $/gm, '') : text;
  const records = parse(source, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== '\t' && delimiter !== ' ',
    ...options,
  });
  return records
    .map((cells, at) => ({ number: at + 1, cells: cells.map((cell) => ({ text: unwrap(tidy(cell)) })) }))
    .filter(hasText);
}

/** CSV or cells pasted from Excel. The separator is the one under which a roster appears. */
export function readTextTable(content: string): Table {
  // A table copied from a chat comes between code fences.
  const text = content.replace(/^```\w*$/gm, '');
  const trials = SEPARATORS.map((separator) => ({
    separator,
    rows: split(text, separator, { to: ROWS_TO_FIND_SEPARATOR, skip_records_with_error: true }),
  }));
  const best =
    trials.find(({ rows }) => withJoinedHeaders(rows).some(namesColumns)) ??
    trials.find(({ rows }) => columnsByContent(rows));
  try {
    return { rows: split(text, best?.separator ?? ',') };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UserError(`${Number(error.records) + 1}행의 큰따옴표(")가 닫히지 않았습니다. 고친 뒤 다시 가져와주세요.`);
  }
}
