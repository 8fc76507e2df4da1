import { countCharacters } from '../../korean/count.ts';
import type { Sentence } from '../../korean/sentences.ts';
import type { Hit } from './rule.ts';

/** Well over twice the length of an ordinary sentence. */
const LONGEST_SENTENCE = 150;
/** Shorter sentences (그렇다.) may fairly come twice. */
const SHORTEST_REPEAT = 10;
const CONNECTIVE_RUN = 3;

const CONNECTIVE = /^(?:그리고|그러나|그래서|그런데|하지만|따라서|그러므로|그러니까|또한|또|게다가|즉|반면에?)(?=[ ,])/;

/** Only words that end in a particle or an ending: 하나 하나 and 매우 매우 are doubled on purpose. */
const DOUBLED_WORD = /(?<![^\s])([가-힣]{1,10}[은는을를의에가]|그리고|그러나|하지만|따라서|있다|한다) \1(?![가-힣])/g;

function styleHit(rule: string, start: number, end: number, message: string, replacement: string | null = null): Hit {
  return { rule, kind: 'style', start, end, message, replacement };
}

export function doubledWords(text: string): Hit[] {
  return Array.from(text.matchAll(DOUBLED_WORD), (match) =>
    styleHit(
      'doubled-word',
      match.index,
      match.index + match[0].length,
      '같은 말이 잇달아 두 번 쓰였습니다.',
      match[1],
    ),
  );
}

export function repeatedSentences(sentences: readonly Sentence[]): Hit[] {
  const seen = new Set<string>();
  return sentences.flatMap(({ start, end, text }) => {
    const letters = text.replace(/[^\p{L}\p{N}]/gu, '');
    const repeated = letters.length >= SHORTEST_REPEAT && seen.has(letters);
    seen.add(letters);
    const message = '앞에 쓴 문장을 그대로 되풀이했습니다. 지우고 새로운 근거를 쓰세요.';
    return repeated ? [styleHit('repeated-sentence', start, end, message)] : [];
  });
}

export function repeatedConnectives(sentences: readonly Sentence[]): Hit[] {
  let previous: string | undefined;
  let run = 0;
  return sentences.flatMap(({ start, text }) => {
    const word = CONNECTIVE.exec(text)?.[0];
    run = word === previous ? run + 1 : 1;
    previous = word;
    if (word === undefined || run !== CONNECTIVE_RUN) return [];
    const message = '세 문장이 잇달아 같은 접속어로 시작합니다. 문장 사이의 관계에 맞는 말로 바꾸거나 빼세요.';
    return [styleHit('repeated-connective', start, start + word.length, message)];
  });
}

export function overlongSentences(sentences: readonly Sentence[]): Hit[] {
  return sentences.flatMap(({ start, end, text }) => {
    const length = countCharacters(text).withSpaces;
    const message = `한 문장이 ${length}자나 되어 뜻을 따라가기 어렵습니다. 두세 문장으로 나누세요.`;
    return length > LONGEST_SENTENCE ? [styleHit('overlong', start, end, message)] : [];
  });
}
