import katex from 'katex';
import 'katex/dist/katex.min.css';

/** Throws for a formula that it cannot read. Links, images and styles are off, and sizes and macros are bounded. */
export function typeset(tex: string, target: HTMLElement, large: boolean): void {
  katex.render(large ? `\\displaystyle ${tex}` : tex, target, {
    throwOnError: true,
    trust: false,
    // Korean formulas hold Hangul outside \text.
    strict: 'ignore',
    maxSize: 10,
    maxExpand: 500,
  });
}
