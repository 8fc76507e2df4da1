import type { DraftPassage } from '../../contract/paper-draft.ts';
import { isPartOf, mentionedKeys, mentionedQuestions } from '../text/headings.ts';
import { joinLines } from '../text/paragraphs.ts';
import { type Block, UNLABELLED } from './blocks.ts';
import type { FoundQuestion } from './questions.ts';

interface FoundPassage extends DraftPassage {
  position: number;
  /** Passages printed with no question between them. */
  run: number;
  /** Passages among which no key repeats. */
  set: number;
}

function findPassages(blocks: Block[]): FoundPassage[] {
  const found: FoundPassage[] = [];
  let [run, set] = [0, 0];
  for (const [position, { kind, label, lines }] of blocks.entries()) {
    if (kind === 'question') run += 1;
    const content = joinLines(lines);
    if (kind !== 'passage' || content.length < (label === UNLABELLED ? 20 : 1)) continue;
    const twin = found.findLast((other) => other.set === set && other.key === label);
    if (twin?.run === run) {
      const last = found.at(-1) ?? twin;
      last.content += `\n(${label}) ${content}`;
      continue;
    }
    if (twin) {
      set += 1;
      for (const other of found) if (other.run === run) other.set = set;
    }
    found.push({ key: label, content, position, run, set });
  }
  return found;
}

/** Each question's passages: those that it names, and those of its group that no question names. */
export function passagesByQuestion(blocks: Block[], questions: FoundQuestion[]): DraftPassage[][] {
  const passages = findPassages(blocks);
  const questionsLead = (questions[0]?.position ?? 0) < (passages[0]?.position ?? 0);
  const choices = questions.map((question) => {
    const before = passages.findLast(({ position }) => position < question.position);
    const after = passages.find(({ position }) => position > question.position);
    const isUnderHead = question.headPosition !== null && (before?.position ?? -1) > question.headPosition;
    const home = questionsLead && !isUnderHead ? (after ?? before) : (before ?? after);
    const distance = (passage: FoundPassage) =>
      (passage.set === home?.set ? 0 : blocks.length) + Math.abs(passage.position - question.position);
    const nearest = passages.toSorted((a, b) => distance(a) - distance(b));
    const named = mentionedKeys(question.instruction).flatMap(
      (key) =>
        nearest.find((passage) => passage.key === key) ??
        nearest.find((passage) => passage.set === home?.set && mentionedKeys(passage.content).includes(key)) ??
        [],
    );
    return { question, named, group: passages.filter(({ run }) => run === home?.run), all: new Set<FoundPassage>() };
  });
  const claimed = new Set(choices.flatMap(({ named }) => named));
  for (const { question, named, group, all } of choices) {
    const cited = mentionedQuestions(question.instruction);
    const earlier = choices.filter((other) => cited.some((label) => isPartOf(other.question.label, label)));
    const own = named.length > 0 ? [...named, ...group.filter((passage) => !claimed.has(passage))] : group;
    for (const passage of [...own, ...earlier.flatMap((other) => [...other.all])]) {
      if (![...all].some(({ key }) => key === passage.key)) all.add(passage);
    }
  }
  // A passage that nothing claims goes to the question nearest to it rather than being lost.
  for (const passage of passages.filter((one) => !choices.some(({ all }) => all.has(one)))) {
    const nearest = choices.findLast(({ question }) => question.position < passage.position) ?? choices[0];
    if (nearest && ![...nearest.all].some(({ key }) => key === passage.key)) nearest.all.add(passage);
  }
  return choices.map(({ all }) =>
    [...all].sort((a, b) => a.position - b.position).map(({ key, content }) => ({ key, content })),
  );
}
