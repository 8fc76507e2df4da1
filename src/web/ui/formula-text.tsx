import { Fragment } from 'react';
import { Formula } from './rich-text-embeds.tsx';

const FORMULA = /\$\$([^$]{1,2000})\$\$/g;

/** Where a text's `$$…$$` formulas are. */
export const formulasIn = (text: string) =>
  Array.from(text.matchAll(FORMULA), ({ 0: quote, index: start }) => ({ start, end: start + quote.length, quote }));

/** Plain text with its `$$…$$` formulas typeset. Unlike `RichText` it knows no other markup, so it suits a student's own words. */
export function FormulaText({ text }: { text: string }) {
  return text.split(FORMULA).map((piece, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the pieces have no identity but their place
    <Fragment key={index}>{index % 2 ? <Formula key={piece} tex={piece} alone={false} /> : piece}</Fragment>
  ));
}
