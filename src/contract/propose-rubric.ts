// Proposals for what a teacher left out of a rubric. They are made when a question is saved, and shown in its form.
import { LabelReader } from '../korean/passage-labels.ts';
import { plainText, squeeze } from '../korean/plain-text.ts';
import { splitSentences } from '../korean/sentences.ts';
import { LIMITS } from './limits.ts';
import type { Criterion, CriterionCheck, KeyPoint } from './rubric.ts';

const CHECK_WORDINGS: [CriterionCheck, RegExp][] = [
  ['copying', /옮겨 ?[적쓰]|그대로 (?:옮|쓰|인용)|베[끼껴낀]|표절/],
  ['language', /맞춤법|띄어쓰기|원고지|어법|비문|문법|어휘|문장력|표현력/],
  ['length', /글자 ?수|분량(?!을 채)|\d ?자 ?(?:미만|초과|이내|이하)/],
  ['identity', /개인 ?정보|신원|인적 ?사항|자신을 드러/],
];
const ABOUT_WRITING = /서론|문단|단락|구성력|완결|글의 (?:구성|흐름)|논리적(?:으로|인)? (?:구성|전개)|문장[이은을]/;
const WRITING_TITLE = /(?:구성|표현|문장|형식|어법|맞춤법|논리|완결|전개)[력성]?(?:$|[ ,·과와])|글쓰기/;
const ENDS_IN_PENALTY = /(?:감점|0 ?점(?:으로)? ?처리|실격).{0,12}$/;
const ZEROES = /(?<![\d.])0 ?점(?:으로)? ?처리|실격/;

/** A title never decides alone, and a criterion that names a passage is about content unless it is titled 감점. */
export function proposeCriterionKind(
  { title, description }: Pick<Criterion, 'title' | 'description'>,
  passageKeys: readonly string[],
): Pick<Criterion, 'kind' | 'check' | 'zeroes'> {
  const text = `${title}\n${description}`;
  const checkIn = (words: string) => CHECK_WORDINGS.find(([, wording]) => wording.test(words))?.[0];
  const check = checkIn(title) ?? checkIn(description) ?? null;
  const namesPassage = new LabelReader(passageKeys).named(text).length > 0;
  if (/감점|0점/.test(title) || (!namesPassage && ENDS_IN_PENALTY.test(splitSentences(description)[0]?.text ?? ''))) {
    // A criterion that bundles several rules may not zero an answer for the mildest of them.
    return { kind: 'deduction', check, zeroes: ZEROES.test(text) && !/감점/.test(description) };
  }
  const isWriting = !namesPassage && WRITING_TITLE.test(title) && (check !== null || ABOUT_WRITING.test(description));
  return isWriting ? { kind: 'writing', check, zeroes: false } : { kind: 'content', check: null, zeroes: false };
}

interface PointSource {
  instruction: string;
  passageKeys: readonly string[];
  criteria: readonly Criterion[];
  sampleAnswer: string;
}

/** More would be a poor checklist, and slow to read. Neighbouring sentences are joined to stay within it. */
const MOST_PROPOSED = 16;
/** A shorter sentence, such as 그 이유는 다음과 같다, makes no claim of its own. */
const FEWEST_LETTERS = 12;
const CONNECTIVE =
  /^(?:그러나|하지만|그런데|그리고|그래서|또한|따라서|그러므로|한편|반면에?|즉|결국|먼저|우선|이처럼|이에 반해),? +/;
const ARGUES = /때문|므로|한계|비판|타당|문제점|[해어아여]야 한|필요하/;

function claimsIn(source: string): string[] {
  const sentences = splitSentences(plainText(source)).map(({ text }) => text.replace(CONNECTIVE, ''));
  const long = sentences.filter((text) => squeeze(text).length >= FEWEST_LETTERS);
  const claims = long.length > 0 ? long : sentences;
  const size = Math.ceil(claims.length / MOST_PROPOSED);
  return claims.flatMap((_, at) => (at % size === 0 ? [claims.slice(at, at + size).join(' ')] : []));
}

/** The sample answer's sentences; with no sample, the content criteria; with neither, the 논제's own tasks. */
export function proposeKeyPoints({ instruction, passageKeys, criteria, sampleAnswer }: PointSource): KeyPoint[] {
  const labels = new LabelReader(passageKeys);
  const content = criteria.filter(({ kind }) => kind === 'content');
  const criterionOn = (passages: string[]) => {
    const naming = content.filter(({ title, description }) => {
      const named = labels.named(`${title}\n${description}`);
      return passages.length > 0 && passages.every((key) => named.includes(key));
    });
    return naming.length === 1 ? (naming[0]?.id ?? null) : null;
  };
  const sources = [
    claimsIn(sampleAnswer).map((text) => ({ text, criterion: criterionOn(labels.named(text)) })),
    content.map(({ id, description }) => ({ text: description, criterion: id })),
    claimsIn(instruction).map((text) => ({ text, criterion: null })),
  ];
  return (sources.find((claims) => claims.length > 0) ?? []).map(({ text, criterion }, index) => ({
    id: `p${index + 1}`,
    text: text.slice(0, LIMITS.keyPointCharacters),
    alternatives: [],
    passages: labels.named(text),
    weight: 1,
    criterion,
    skill: ARGUES.test(text) ? '논증' : '독해',
    hint: '',
    proposed: true,
  }));
}
