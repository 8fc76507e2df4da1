// The first step from a judge's evaluation to the teacher's: verdicts, and what is said of each point.
import { countCharacters } from '../korean/count.ts';
import { composeEvaluation, tickedJudgement } from './compose-evaluation.ts';
import type { Evaluation, Finding, Ruling, Span, Tick } from './evaluation.ts';
import type { Criterion, KeyPoint } from './rubric.ts';
import type { Edit, Subject } from './teacher-decisions.ts';

export const itemsOf = (evaluation: Pick<Evaluation, 'detailed_evaluation'>) =>
  evaluation.detailed_evaluation.content_evaluation.evaluation_items;

/** Release 0.1.0 scored criteria directly, so its results have no verdicts to tick. */
export const hasVerdicts = (evaluation: Pick<Evaluation, 'detailed_evaluation'>) =>
  itemsOf(evaluation).some(({ criterion_id }) => criterion_id !== undefined);

/** What a teacher can tick: the key points, and the criteria that are judged as a whole. */
export function tickable({ question: { rubric }, evaluation, olderCriteria }: Omit<Subject, 'answer'>): {
  points: KeyPoint[];
  criteria: Criterion[];
} {
  if (evaluation ? !hasVerdicts(evaluation) : olderCriteria) return { points: [], criteria: [] };
  const points = evaluation
    ? evaluation.key_points.map(({ id, text, passages, weight, criterion, skill, hint }) => {
        return { id, text, passages, weight, criterion, skill, hint, alternatives: [], proposed: false };
      })
    : rubric.keyPoints;
  const isJudgedWhole = ({ id, kind, check }: Criterion) =>
    kind !== 'content' && !(kind === 'deduction' && check === 'length') && !points.some((on) => on.criterion === id);
  return { points, criteria: rubric.criteria.filter(isJudgedWhole) };
}

export function isTickable(subject: Omit<Subject, 'answer'>, { on, id }: Pick<Tick, 'on' | 'id'>) {
  const { points, criteria } = tickable(subject);
  return (on === 'point' ? points : criteria).some((row) => row.id === id);
}

/** Where a teacher marks by ticks with no judge, the points that still have no verdict. They would count as 0. */
export function pointsLeft(subject: Omit<Subject, 'answer'>, ticks: readonly Tick[]) {
  if (subject.evaluation || ticks.length === 0) return [];
  return tickable(subject).points.filter(({ id }) => !ticks.some((tick) => tick.on === 'point' && tick.id === id));
}

export const editOf = (edits: readonly Edit[], part: Edit['part'], id = '') =>
  edits.find((edit) => edit.part === part && edit.id === id)?.text;

const WORDING: readonly Finding['kind'][] = ['spelling', 'style', 'grammar'];
/** A finding that counts against what the answer says, as a slip of the pen does not. */
export const faultsContent = ({ kind }: Finding) => kind !== 'praise' && !WORDING.includes(kind);

const overlaps = (one: Span, other: Span) => one.start < other.end && other.start < one.end;

/** Without the findings that say again, on the same sentences, what a verdict that no longer stands had said. */
export const findingsWithout = (findings: readonly Finding[], fallen: readonly Ruling[]) =>
  findings.filter(
    (finding) =>
      !fallen.some(
        ({ verdict, evidence }) =>
          (finding.kind === 'praise' ? verdict !== 'wrong' : verdict !== 'met' && faultsContent(finding)) &&
          evidence.some((place) => overlaps(place, finding)),
      ),
  );

const UNREAD = {
  judge: { kind: 'teacher', version: '1', model: null },
  evaluated_at: '',
  findings: [],
  doubts: [],
  teacher_alerts: [],
} satisfies Partial<Evaluation>;

/** By the question's own rule. Null for photos. */
export function countOf({ question, answer }: Omit<Subject, 'evaluation'>) {
  if (answer === '') return null;
  return countCharacters(answer)[question.length?.count_spaces === false ? 'withoutSpaces' : 'withSpaces'];
}

/** The evaluation scored again on the teacher's ticks. With no evaluation it is made of the ticks, if there are any. */
export function tickedEvaluation(
  subject: Subject,
  allTicks: readonly Tick[],
  edits: readonly Edit[],
  countedLength: number | null = null,
) {
  const { question, evaluation } = subject;
  const ticks = allTicks.filter((tick) => isTickable(subject, tick));
  const isReworded = evaluation && hasVerdicts(evaluation) && edits.length > 0;
  if (ticks.length === 0 && !isReworded) return evaluation;

  const judgement = tickedJudgement(evaluation, ticks);
  const reworded = (ruling: Ruling): Ruling => ({
    ...ruling,
    note: (editOf(edits, 'note', ruling.id) ?? ruling.note) || null,
    evidence: ruling.evidence.filter(
      (place) => !edits.some(({ part, id, start }) => part === 'evidence' && id === ruling.id && start === place.start),
    ),
  });
  const keyPoints = tickable(subject).points.map((point) => ({
    ...point,
    hint: editOf(edits, 'hint', point.id) ?? point.hint,
  }));
  const composed = composeEvaluation(
    {
      ...question,
      length: question.kind === 'short' ? null : question.length,
      rubric: { ...question.rubric, keyPoints },
    },
    {
      ...judgement,
      points: judgement.points.map(reworded),
      criteria: judgement.criteria.map(reworded),
      characterCount: judgement.characterCount ?? countOf(subject) ?? countedLength,
    },
  );
  if (!evaluation) return { ...UNREAD, ...composed };

  const overruled = (rulings: readonly Ruling[], on: Tick['on']) =>
    rulings.filter((ruling) =>
      ticks.some((tick) => tick.on === on && tick.id === ruling.id && tick.verdict !== ruling.verdict),
    );
  // Settling a doubt overrules nothing.
  const fallen = [
    ...overruled(evaluation.key_points, 'point'),
    ...overruled(evaluation.criterion_rulings, 'criterion'),
  ].filter(({ verdict }) => verdict !== 'unsure');
  const isClearedOfCopying = question.rubric.criteria.some(
    ({ id, check }) =>
      check === 'copying' && ticks.some((tick) => tick.on === 'criterion' && tick.id === id && tick.verdict === 'met'),
  );
  const findings = findingsWithout(evaluation.findings, fallen).filter(
    ({ kind }) => !(isClearedOfCopying && kind === 'copied'),
  );
  return { ...evaluation, ...composed, findings };
}
