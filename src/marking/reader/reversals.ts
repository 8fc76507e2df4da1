import { withParticle } from '../../korean/particles.ts';
import { best } from '../analysis/measures.ts';
import { type Query, queryOf } from '../rules/rating.ts';
import { cite } from '../rules/wording.ts';
import { labelOf } from '../text/labels.ts';
import { quoted } from '../text/plain-text.ts';
import { type Hearing, isAnswering, isForeign } from './agreement.ts';
import { likeness, type Reference, sharePassage } from './units.ts';

/** Below this fidelity the answer as a whole is in doubt, and its score has suffered. */
export const FAITHFUL = 0.7;
/** In an answer that is otherwise faithful, a lone contradiction is mostly the model's mistake, so it must be flagrant. */
const BAR = { faithful: { denial: 0.97, likeness: 0.4 }, suspect: { denial: 0.6, likeness: 0.3 } };
/** A supposition, or the mere remark that passages differ, asserts nothing that a passage could deny. */
const ASSERTS_NOTHING = /[으하되다이라]면[, ]|서로 다[른르]|대비된|대조적|갈[린리]/;
const MOST_QUERIES = 4;

const sourceOf = ({ passages: [key], quote }: Reference) => (key === undefined ? null : { key, quote });

function givenToWrongPassage({ claim, checks }: Hearing): Query | null {
  const [elsewhere] = best(checks, 1, (check) =>
    isForeign(check) && check.reference.origin === 'passage' ? check.reading.entailment - 0.8 : 0,
  );
  const source = elsewhere && sourceOf(elsewhere.reference);
  const [named, ...others] = claim.passages;
  if (!source || !named || others.length || !claim.sentence.named.includes(named)) return null;
  return queryOf({
    kind: 'attribution',
    sentence: claim.sentence.number,
    passages: claim.passages,
    message: `${labelOf(named)}의 내용이 맞나요? 뜻은 ${labelOf(source.key)}의 문장에 더 가깝습니다.`,
    source,
  });
}

function reversed(hearing: Hearing, given: Reference[], bar: typeof BAR.faithful): Query | null {
  const { claim, checks, support } = hearing;
  const denying = checks.filter(
    (check) =>
      !isForeign(check) &&
      !isAnswering(check) &&
      check.reading.contradiction * (1 - support) >= bar.denial &&
      likeness(claim, check.reference) >= bar.likeness,
  );
  const { reference } = denying.find((check) => check.reference.origin === 'passage') ?? denying[0] ?? {};
  if (!reference) return null;
  const misplaced = givenToWrongPassage(hearing);
  if (misplaced) return misplaced;

  // When it is the sample answer that disagrees, the student is shown the passage's sentence that the sample rests on.
  const [shown] =
    reference.origin === 'passage'
      ? [reference]
      : best(given, 1, (one) =>
          !reference.passages.length || sharePassage(one, reference) ? likeness(one, reference) : 0,
        );
  const source = shown ? sourceOf(shown) : null;
  const passage = source ? labelOf(source.key) : '논제';
  const witness = { passage, sample: '예시 답안', rubric: '채점 자료' }[reference.origin];
  const question = `${passage}의 뜻을 반대로 읽은 것은 아닌가요?`;
  const clash = `${witness}의 ${quoted(reference.quote, 70)} 부분과 어긋나 보입니다.`;
  return {
    sentence: claim.sentence.number,
    passages: source ? [source.key] : [],
    remark: {
      kind: 'reversal',
      sentence: claim.sentence.number,
      message: `${question} ${reference.origin === 'passage' ? '두 문장을 나란히 놓고 견주어 보세요.' : clash}`,
      source,
    },
    problem: `${claim.sentence.number}번 문장이 ${clash} ${question}`,
    remedy: `${withParticle(passage, '을/를')} 다시 읽고, 누가 무엇을 긍정하고 부정하는지 ${claim.sentence.number}번 문장과 견주어 보세요.`,
  };
}

/** When no one sentence is denied, the student is still told where the doubt is strongest. */
function unconfirmed({ claim }: Hearing): Query {
  return {
    sentence: claim.sentence.number,
    passages: [],
    remark: null,
    problem: `${cite(claim.sentence)}처럼 제시문이나 채점 자료의 말을 썼지만 같은 뜻인지 확인되지 않는 문장이 있습니다.`,
    remedy: `${claim.sentence.number}번 문장을 제시문과 대조해, 주체와 인과 관계가 바뀌지 않았는지 확인해 보세요.`,
  };
}

/** Sentences that seem to turn a passage round, the gravest first and each once. */
export function findReversals(hearings: Hearing[], references: Reference[], fidelity: number): Query[] {
  const given = references.filter(({ origin }) => origin === 'passage');
  const isSuspect = fidelity < FAITHFUL;
  const claims = hearings.filter(({ claim }) => claim.sentence.credit > 0.8 && !ASSERTS_NOTHING.test(claim.text));
  const queries = best(claims, claims.length, ({ denial, weight }) => denial * (1 + weight))
    .flatMap((hearing) => reversed(hearing, given, isSuspect ? BAR.suspect : BAR.faithful) ?? [])
    .filter((query, index, all) => all.findIndex(({ sentence }) => sentence === query.sentence) === index);
  if (queries.length || !isSuspect) return queries.slice(0, MOST_QUERIES);
  return best(claims, 1, ({ weight, support, denial }) => weight * (1 - support + denial)).map(unconfirmed);
}
