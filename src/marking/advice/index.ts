import type { Finding } from '../../contract/evaluation.ts';

export function adviseOn(answer: string, sentences: { start: number; end: number; text: string }[]): Finding[] {
  return sentences.flatMap(({ start: offset, text }) =>
    [...text.matchAll(/됬/g)].map((match) => {
      const start = offset + match.index;
      return {
        start,
        end: start + 1,
        quote: answer.slice(start, start + 1),
        kind: 'spelling' as const,
        message: '‘되었’의 준말은 ‘됐’입니다.',
        replacement: '됐',
        source: null,
      };
    }),
  );
}
