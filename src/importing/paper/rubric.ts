import type { DraftRubric } from '../../contract/paper-draft.ts';
import type { Block } from './blocks.ts';
import { joinLines } from './paragraphs.ts';
import { type FoundQuestion, isPartOf } from './questions.ts';

const PARTS = new Set<Block['kind']>(['intention', 'explanation', 'criteria', 'sampleAnswer']);
const ITEM = /^(?:[-•◦○●·∙▪■□*①-⑳]|\(?\d{1,2}[.)](?!\d)|[가나다라마바][.)]) ?/;
const TABLE_RULE = /^\|[-:| ]+$/;
const LONGEST_TITLE = 30;

function toCriterion(text: string): DraftRubric['criteria'][number] {
  const [, title, description] = /^([^:\n]{1,30}?) ?[:\n]\s*(\S[\s\S]*)$/.exec(text) ?? [];
  if (title && description) return { title, description };
  return { title: text.length > LONGEST_TITLE ? `${text.slice(0, LONGEST_TITLE).trim()}…` : text, description: text };
}

/** One criterion for each list item or table row; without either, one for each paragraph. */
function toCriteria(lines: string[]): DraftRubric['criteria'] {
  const isList = lines.some((line) => ITEM.test(line));
  const items: string[] = [];
  for (const [index, line] of lines.entries()) {
    if (line === '' || TABLE_RULE.test(line) || TABLE_RULE.test(lines[index + 1] ?? '')) continue;
    if (line.startsWith('|')) {
      const [first, ...others] = line.split(/ ?(?<!\\)\| ?/).filter(Boolean);
      if (first) items.push(others.length > 0 ? `${first}: ${others.join(' / ')}` : first);
    } else if (!isList || ITEM.test(line) || items.length === 0) items.push(line.replace(ITEM, ''));
    else items.push(`${items.pop()}\n${line}`);
  }
  return items.filter(Boolean).map(toCriterion);
}

/** Notes that name a question are its own; the others belong to the questions printed since the last notes. */
export function rubricsByQuestion(blocks: Block[], questions: FoundQuestion[]): (DraftRubric | null)[] {
  const notes = new Map(questions.map((question): [FoundQuestion, Block[]] => [question, []]));
  let recent: FoundQuestion[] = [];
  let noted = false;
  for (const [position, block] of blocks.entries()) {
    const question = questions.find((one) => one.position === position);
    if (question) [recent, noted] = [noted ? [question] : [...recent, question], false];
    if (!PARTS.has(block.kind)) continue;
    noted = true;
    const named = (among: FoundQuestion[]) => among.filter(({ label }) => isPartOf(label, block.label));
    const owners = block.label ? [named(recent), named(questions)] : [recent, questions];
    for (const owner of owners.find((some) => some.length > 0) ?? []) notes.get(owner)?.push(block);
  }
  return [...notes.values()].map((own) => {
    const linesOf = (kind: Block['kind']) => own.filter((block) => block.kind === kind).flatMap(({ lines }) => lines);
    if (own.every(({ lines }) => joinLines(lines) === '')) return null;
    return {
      intention: joinLines(linesOf('intention')),
      explanation: joinLines(linesOf('explanation')),
      criteria: toCriteria(linesOf('criteria')),
      sampleAnswer: joinLines(linesOf('sampleAnswer')),
    };
  });
}
