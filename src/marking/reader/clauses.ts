import type { LabelReader } from '../text/labels.ts';

/** A part of a sentence, reworded as a bare statement: the model misreads labels and reporting verbs as content. */
interface Clause {
  text: string;
  /** The passages that this part names, or that the part before it named. */
  named: string[];
}

/** A shorter part seldom says anything without the rest of its sentence. */
const SHORTEST = 20;
/** The model's time grows with length, and it reads long texts badly. */
export const LONGEST = 170;

/** Endings that join two statements, but not the 고 of reported speech or of 고 있다. */
const JOINT =
  /(?:(?<![다라자냐려리]|[ 참최광사재창경]|제외하|불구하)고(?! (?:있|싶|나[서면]|말|[한하본보]))|으며|며|(?<! 하|까)지만|는데|으나|으므로|므로|[는은인] 반면에?),? |(?<=[을를로]), (?=[(<[【〈]|제시문)/g;
const LABEL_PARTICLE =
  /^(?:의 (?:글쓴이|필자|저자|화자)[은는이가]|에 (?:따르면|의하면)|[을를] (?:보면|통해)|에서 (?:말한|말하는|보듯)|에 나타난|에서[는도]?|에게|에는?| ?역시| ?또한|처럼|[은는이가의을를과와도])?[,·~∼]? ?/;
const OPENER =
  /^(?:(?:그러나|하지만|반면에?|한편|또한?|따라서|그러므로|그래서|그런데|그리고|결국|즉|먼저|우선|다만|이처럼|요컨대|게다가|나아가|반대로|다음으로|마지막으로|이와 달리|[이그]에 [비반]해|여기에서|[첫둘셋]째|[①-⑩]|\d\.|-),? ?(?<=[ ,①-⑩]))+/;
const REPORTED =
  /(?<=[다라])(?:고 (?:본|보|한|하|말|주장|강조|설명|지적|여[긴기]|생각|밝|판단|[할볼] 수)[가-힣]*(?: 있다)?|는 (?:것|점|입장|관점|견해|주장|뜻|사실)(?:이다|[을를] [가-힣]+(?: 준다)?))$/;

function withoutLabels(text: string, labels: LabelReader): string {
  let rest = text;
  let limit = text.length;
  for (const { start, end } of labels.mentions(text).reverse()) {
    if (end > limit) continue;
    rest = rest.slice(0, start) + rest.slice(end).replace(LABEL_PARTICLE, '');
    limit = start;
  }
  return rest.replace(/[제게]시문 /g, '');
}

/** What is claimed, without who claims it. */
export function bareStatement(text: string, labels: LabelReader): string {
  const bare = withoutLabels(text.slice(0, LONGEST * 2), labels)
    .replace(/[‘’“”'"「」]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(OPENER, '')
    .replace(/[.,!\s]+$/, '');
  const claim = bare.replace(REPORTED, '');
  return `${(claim === bare ? bare : claim.replace(/(?<=이|아니)라$/, '다').replace(/(?<![하해어아])라$/, '이다')).slice(0, LONGEST).toWellFormed()}.`;
}

const PRESENT: Record<string, string> = { 하: '한', 되: '된', 보: '본', 주: '준', 지: '진', 키: '킨' };

/** Ends a clause as a sentence would end. */
function closed(stem: string, joint: string): string {
  if (joint.startsWith(',')) return `${stem} 말한다`;
  if (joint.startsWith('인')) return `${stem}이다`;
  return `${stem.replace(/.$/, (last) => PRESENT[last] ?? last)}다`;
}

export function clausesOf(sentence: string, labels: LabelReader): Clause[] {
  const parts: string[] = [];
  let from = 0;
  for (const { index, 0: joint } of sentence.matchAll(JOINT)) {
    const end = index + joint.length;
    const changesPassage = labels.mentions(sentence.slice(end, end + 12)).some(({ start }) => start === 0);
    const shortest = changesPassage ? SHORTEST / 2 : SHORTEST;
    if (index - from < shortest || sentence.length - end < shortest) continue;
    parts.push(closed(sentence.slice(from, index), joint));
    from = end;
  }
  let named: string[] = [];
  return [...parts, sentence.slice(from)].map((part) => {
    const own = labels.named(part);
    if (own.length) named = own;
    return { text: bareStatement(part, labels), named };
  });
}
