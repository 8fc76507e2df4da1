import { mentionedKeys, passageHead, questionHead, sectionHead, setsTask } from '../text/headings.ts';
import type { Paragraph } from '../text/paragraphs.ts';
import { spacingJudge, widthOf } from '../text/word-breaks.ts';

const NARROWEST_WRAP = 30;
const MOST_LINES = 8;
const CLOSED = /(?:[.?!][”’"']?|[자점] ?[)\]>〉】]|\|)$/;
const RUNS_ON = /[,을를은는와과고며여서의에로]$/;

const isCut = (text: string) => !CLOSED.test(text) && !setsTask(text.slice(-6));

/** A title, a passage's credit or its last line may be unclosed too, but is not written as a task is. */
const beginsTask = (text: string) =>
  widthOf(text) >= NARROWEST_WRAP &&
  !passageHead(text) &&
  !/^[-–—*]/.test(text) &&
  (!!questionHead(text) || mentionedKeys(text).length > 0 || RUNS_ON.test(text));

/** Joins a 논제 that was typed or pasted over several lines, where too few lines wrap to show the page's width. */
export function joinWrappedTasks(paragraphs: Paragraph[]): Paragraph[] {
  const texts = paragraphs.map(({ text }) => text);
  let needsSpace: ReturnType<typeof spacingJudge> | undefined;
  const carriesOn = (next = '') => next !== '' && !next.startsWith('|') && !questionHead(next) && !sectionHead(next);
  const joined: Paragraph[] = [];
  for (let at = 0; at < paragraphs.length; at += 1) {
    let end = at;
    while (end - at < MOST_LINES && isCut(texts[end] ?? '') && carriesOn(texts[end + 1])) end += 1;
    const [first, ...others] = paragraphs.slice(at, end + 1);
    if (!first) break;
    if (
      others.length === 0 ||
      !beginsTask(first.text) ||
      !setsTask(
        texts
          .slice(end - 1, end + 1)
          .join('')
          .slice(-120),
      )
    ) {
      joined.push(first);
      continue;
    }
    needsSpace ??= spacingJudge(texts);
    let { text, endsInSpace } = first;
    for (const next of others) {
      text += (endsInSpace || needsSpace(text, next.text) ? ' ' : '') + next.text;
      endsInSpace = next.endsInSpace;
    }
    joined.push({ text, pages: first.pages });
    at = end;
  }
  return joined;
}
