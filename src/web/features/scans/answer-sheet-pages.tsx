import { GRID, rowsByPage, type SheetStyle } from '../../../contract/answer-sheet.ts';
import type { AnswerSheets, SheetQuestion } from '../../../contract/calls/scans.ts';
import { describeLength } from '../../../contract/scores.ts';
import { SheetPage } from './sheet-page.tsx';

export interface SheetOptions {
  /** A student's id, or every student, or none. */
  whose: number | 'all' | 'spares';
  spares: number;
  /** For 수리논술. */
  workedStyle: Exclude<SheetStyle, 'grid'>;
  twoSided: boolean;
}

/** In a two-sided print an empty side follows where needed, so that no leaf belongs to two students. */
export function AnswerSheetPages({ sheets, options }: { sheets: AnswerSheets; options: SheetOptions }) {
  const { title, questions, spare_token } = sheets;
  const { whose, spares, workedStyle, twoSided } = options;
  const styles = { essay: 'grid', short: 'ruled', worked: workedStyle } as const;
  const styleOf = ({ kind }: SheetQuestion) => styles[kind];
  const emptySide = (key: string) => <div key={key} className="answer-sheet" />;

  const named = sheets.items
    .filter(({ id }) => whose === 'all' || whose === id)
    .flatMap((student) => {
      const pages = questions.flatMap((question) => {
        const rows = rowsByPage(question);
        const length = question.length ? ` (${describeLength(question.length)})` : '';
        const owner = { student, question: `${question.label}${length}`, pages: rows.length };
        return student.sheets
          .filter(({ question_id }) => question_id === question.id)
          .map(({ page, token }) => (
            <SheetPage
              key={token}
              title={title}
              token={token}
              style={styleOf(question)}
              rows={rows[page - 1] ?? GRID.rows}
              owner={{ ...owner, page }}
            />
          ));
      });
      return twoSided && pages.length % 2 === 1 ? [...pages, emptySide(`after ${student.id}`)] : pages;
    });
  const unnamed = [...new Set(questions.map(styleOf))].flatMap((style) =>
    Array.from({ length: spares }, (_, index) => `${style} ${index}`).flatMap((key) => [
      <SheetPage key={key} title={title} token={spare_token} style={style} rows={GRID.rows} />,
      ...(twoSided ? [emptySide(`after ${key}`)] : []),
    ]),
  );
  return <div>{[...named, ...unnamed]}</div>;
}
