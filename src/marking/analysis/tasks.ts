import { splitSentences } from '../../korean/sentences.ts';
import type { LabelReader } from '../text/labels.ts';

interface TaskRule {
  /** How a 논제 or a criterion asks for it. */
  asked: RegExp;
  /** How a sentence shows that it is doing it. */
  shown: RegExp;
  /** Whether it must be done for each passage named, or once for all. */
  perPassage: boolean;
  howTo: string;
}

export const TASK_RULES = {
  요약: {
    asked: /요약|정리하/,
    shown: /[고로] (?:본다|보[고며는아]|한다|하[고며])|주장|강조|입장|관점|견해|따르면|설명|말한|지적/,
    perPassage: true,
    howTo: '핵심 주장과 그 근거를 한두 문장으로 줄여 써 보세요.',
  },
  분류: {
    asked: /분류|나누[고어]|구분하/,
    shown: /분류|나[뉘뉜눌누눈]|구[분별]|갈[린리]|가르|묶|속[한하]|상반|대립|입장이[고다며]/,
    perPassage: false,
    howTo: '나누는 기준을 먼저 밝히고, 어느 제시문이 어느 입장인지 첫 문단에 적어 보세요.',
  },
  비교: {
    asked: /비교[하해한]|대조|대비하|차이|공통점/,
    shown: /반면|달리|비해|차이|다르|다른 점|공통|반대로|대조|마찬가지|[와과] 같[다이은]|둘 다|전자|후자/,
    perPassage: false,
    howTo: '비교 기준을 하나 세우고, 그 기준에서 같은 점과 다른 점을 한 문장 안에 맞세워 보세요.',
  },
  비판: {
    asked: /비판|반박|반론|한계/,
    shown:
      /한계|간과|놓[치친쳤]|어렵|어려[우운울]|못[한하했]|타당하지|옳지 않|부족|비현실|외면|무시|지나치|불과|그러나|하지만/,
    perPassage: true,
    howTo: '그 주장이 기대는 전제를 짚고, 그 전제가 왜 성립하지 않는지 근거를 들어 써 보세요.',
  },
  평가: {
    asked: /평가하|의의|타당성|옹호|정당화/,
    shown: /의의|타당|바람직|긍정적|부정적|설득력|정당|옳|가치가 있|의미가 있|평가|기여|일깨/,
    perPassage: true,
    howTo: '타당한지 아닌지 판단을 분명히 밝히고, 그렇게 본 기준을 덧붙여 보세요.',
  },
  분석: {
    asked: /분석[하한해]|해석[하한해]|설명하|원인|이유|문제점을 지적/,
    shown:
      /때문|[으이하되]므로|원인|이유|탓|비롯|[로에] 인[해한]|따라서|결과|까닭|초래|낳|이어[진지져]|점에서|보여 ?[준주]|셈이|[으하되]니[, ]/,
    perPassage: true,
    howTo: '무슨 일이 일어났는지에서 멈추지 말고, 왜 그런지를 원인과 결과로 이어 써 보세요.',
  },
  적용: {
    asked: /적용|바탕으로|토대로|활용[하해]|참[고조][하해]|근거로|관점에서|입장에서|반영하/,
    shown:
      /따르면|비추어|관점에서|입장에서|처럼|듯|같[이은]|바탕|적용|해당|보면|볼 때|말[하한][는 ]|점에서|사례|므로|때문/,
    perPassage: false,
    howTo: '근거가 되는 제시문의 개념을 대상의 구체적인 내용과 한 문장 안에서 이어 보세요.',
  },
  '해결 방안': {
    asked: /해결 ?(?:책|방안)|방안|대안|대책/,
    shown: /[해어아여워꿔려춰]야 [한하할]|필요[가하]|방안|해결|대안|대책|해법|도입|마련/,
    perPassage: false,
    howTo: '누가 무엇을 해야 하는지, 그것이 앞에서 짚은 문제를 어떻게 푸는지 써 보세요.',
  },
  견해: {
    asked: /자신의 (?:견해|생각|입장|의견|주장)|찬반|찬성/,
    shown: /[해어아여]야 [한하할]|생각한다|바람직|타당|옳|찬성|반대|지지|동의/,
    perPassage: false,
    howTo: '자신의 입장을 한 문장으로 밝히고, 근거와 예상되는 반론을 이어 써 보세요.',
  },
} satisfies Record<string, TaskRule>;

type TaskKind = keyof typeof TASK_RULES;
const KINDS = Object.keys(TASK_RULES) as TaskKind[];

export interface Task {
  kind: TaskKind;
  /** The passages that it is about; for 적용, those to be applied. */
  passages: string[];
}

export const taskKindsIn = (text: string) => KINDS.filter((kind) => TASK_RULES[kind].asked.test(text));

/** A task takes the passages named between the task before it and its own verb. */
export function readTasks(instruction: string, labels: LabelReader): Task[] {
  const sentences = splitSentences(instruction).map(({ text }) => text);
  const orders = sentences.filter((text) => /시오|[하써쓰]라|세요/.test(text));
  const tasks = new Map<TaskKind, Task>();
  for (const order of orders.length ? orders : sentences) {
    const asks = KINDS.flatMap((kind) =>
      [...order.matchAll(new RegExp(TASK_RULES[kind].asked, 'g'))].map(({ index }) => ({ kind, index })),
    )
      .filter(({ index }) => !/^..하고 있/.test(order.slice(index, index + 6)))
      .sort((a, b) => a.index - b.index);
    let from = 0;
    let passages: string[] = [];
    for (const { kind, index } of asks) {
      const groups = labels.groups(order.slice(from, index));
      if (groups.length) passages = groups.flatMap((group) => group.keys);
      tasks.set(kind, { kind, passages: [...new Set([...(tasks.get(kind)?.passages ?? []), ...passages])] });
      from = index;
    }
  }
  return [...tasks.values()];
}
