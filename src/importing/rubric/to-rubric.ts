import { LIMITS } from '../../contract/limits.ts';
import { proposeCriterionKind } from '../../contract/propose-rubric.ts';
import type { KeyPoint, Rubric } from '../../contract/rubric.ts';
import type { RubricOutline } from '../../contract/rubric-draft.ts';
import { mentionedKeys } from '../text/headings.ts';

type Outlined = RubricOutline['criteria'][number];

const LONGEST_TITLE = 80;
const ARGUES = /비판|타당|한계|논증|견해|해결|평가하/;

/** …한다고 답한 경우 is a word to the marker. The claim before it is what a judge looks for and a student reads. */
const TO_THE_MARKER =
  /(?<=다)(?:고|는 (?:점|것)[을이]?) ?(?:답|서술|설명|지적|주장|기술|언급|제시|파악)(?:한 경우|했으면|하였으면|함|하는가|하였는가|했는가)?[.?]?$/;

/** The first sentence of the description, for a criterion that the file gives no title. */
function titleOf({ title, description, keyPoints }: Outlined): string {
  const [first, second] = keyPoints;
  const named = first && second && description.startsWith(first.text) ? `${first.text} 등` : description;
  const [line = ''] = (title || named).replace(/^- /, '').split(/\n|(?<=[가-힣][.?]) /);
  const longest = title ? LIMITS.titleCharacters - 1 : LONGEST_TITLE;
  if (line.length <= longest) return line;
  return `${line.slice(0, longest).replace(/[ ,]+\S*$|\p{Cs}$/u, '')}…`;
}

/**
 * With no key points in the file, they are left to be proposed from the sample answer. Once it gives marks or any key
 * point, each content criterion is scored on its own words, so that its marks are won and lost separately.
 */
function keyPointsOf(criteria: Outlined[]): Outlined['keyPoints'][] {
  const content = criteria.filter(({ kind }) => kind === 'content');
  const isItemised = content.some(({ points, keyPoints }) => points !== null || keyPoints.length > 0);
  return criteria.map(({ kind, title, description, points, keyPoints }) => {
    if (kind === 'deduction') return [];
    if (keyPoints.length > 0 || kind === 'writing' || !isItemised) return keyPoints;
    return [{ text: (description || title).replace(/^- /, '').split('\n- ')[0] ?? '', points }];
  });
}

/** Gives the rows their ids, and works out what the file does not say: checks, skills and passages. */
export function toRubric({ criteria, gradeBands, ...texts }: RubricOutline): Rubric {
  const rows = criteria.filter(({ title, description }) => title || description);
  const keyPoints = keyPointsOf(rows).flatMap((own, at) =>
    own.map(
      ({ text, points }): Omit<KeyPoint, 'id'> => ({
        text: text.replace(TO_THE_MARKER, '').slice(0, LIMITS.keyPointCharacters).toWellFormed(),
        alternatives: [],
        passages: mentionedKeys(`${rows[at]?.title} ${text}`),
        weight: points ?? 1,
        criterion: `c${at + 1}`,
        skill: ARGUES.test(text) ? '논증' : '독해',
        hint: '',
        proposed: false,
      }),
    ),
  );
  return {
    intention: texts.intention,
    explanation: texts.explanation,
    criteria: rows.map((row, at) => {
      const { check, zeroes } = proposeCriterionKind({ title: '감점', description: row.description }, []);
      return {
        id: `c${at + 1}`,
        kind: row.kind,
        title: titleOf(row),
        description: row.description || row.title,
        points: row.points,
        check: row.kind === 'content' ? null : check,
        zeroes: row.kind === 'deduction' && zeroes,
      };
    }),
    keyPoints: keyPoints.map((point, at) => ({ id: `p${at + 1}`, ...point })),
    gradeBands: gradeBands.map(({ label, description }) => ({ label, description: description || label })),
    sampleAnswer: texts.sampleAnswer,
  };
}

/** Every text that a rubric holds. */
export const textsOf = ({ intention, explanation, sampleAnswer, criteria, keyPoints, gradeBands }: Rubric) => [
  intention,
  explanation,
  sampleAnswer,
  ...criteria.map(({ title, description }) => `${title} ${description}`),
  ...keyPoints.map(({ text }) => text),
  ...gradeBands.map(({ label, description }) => `${label} ${description}`),
];
