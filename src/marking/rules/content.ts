import type { Criterion } from '../../contract/question.ts';
import { withParticle } from '../../korean/particles.ts';
import type { AnalysedSentence, AnswerAnalysis } from '../analysis/answer-analysis.ts';
import { best, shared } from '../analysis/measures.ts';
import { taskKindsIn } from '../analysis/tasks.ts';
import { type Coverage, coverTerms, type Met, sentencesOn, tellingTerms } from './coverage.ts';
import { isQueried, partsOf, type Reading } from './rating.ts';
import { cite, DONE, type Gap, listLabels, passageGap, percent, pointGap, taskGap, weakestPoint } from './wording.ts';

export interface Appraisal extends Met {
  /** What was done well, if anything. */
  merit: string | null;
  gaps: Gap[];
}

/** Faults of the whole answer, which lower every criterion. */
export function wholeAnswerGaps({
  sentences,
  copiedShare,
  repeatedShare,
  vagueShare,
  retoldShare,
  coherence,
}: AnswerAnalysis): Gap[] {
  const gaps: Gap[] = [];
  const [copied] = best(sentences, 1, (sentence) => sentence.copiedShare);
  const repeated = sentences.find((sentence) => sentence.repeated);
  if (coherence < 0.6) {
    gaps.push({
      problem: '낱말이 문장으로 이어지지 않는 곳이 많아 논지를 읽어 내기 어렵습니다.',
      remedy: '핵심어를 늘어놓지 말고, 주어와 서술어를 갖춘 문장으로 하나씩 써 보세요.',
    });
  }
  if (copied && copiedShare > 0.15) {
    gaps.push({
      problem: `답안의 ${percent(copiedShare)}가 제시문이나 논제를 거의 그대로 옮긴 문장이어서, 그 부분은 점수에 넣지 않았습니다.`,
      remedy: `${cite(copied)}부터 제시문을 덮고 자신의 말로 다시 써 보세요.`,
    });
  }
  if (repeated && repeatedShare > 0.15) {
    gaps.push({
      problem: `답안의 ${percent(repeatedShare)}가 앞에서 한 말의 되풀이입니다.`,
      remedy: `${cite(repeated)}처럼 되풀이한 문장을 지우고, 그 자리에 새 근거를 써 보세요.`,
    });
  }
  const vague = sentences.find((sentence) => sentence.vague);
  if (vague && vagueShare > 0.15) {
    gaps.push({
      problem: '짐작이나 느낌을 말하는 데 그친 문장이 많아 주장이 분명하지 않습니다.',
      remedy: `${cite(vague)}부터 근거를 들어 단정하는 문장으로 바꿔 보세요.`,
    });
  }
  const retold = sentences.find(({ retells, credit }) => retells && credit > 0);
  if (retold && retoldShare > 0.15) {
    gaps.push({
      problem: '제시문이 어떤 글인지 소개하거나 내용을 전하는 데 그친 문장이 많습니다.',
      remedy: `${cite(retold)}부터 그 내용이 논제의 물음에 어떤 답이 되는지 밝히는 문장으로 바꿔 보세요.`,
    });
  }
  return gaps;
}

/** The ideas that a criterion itself names, as far as the question bears them out. */
function namedIdeas(text: string, keys: string[], { question, answer, coverage }: Reading) {
  const inMaterial = (term: string) =>
    question.passages.some(({ terms }) => terms.has(term)) ||
    question.points.some(({ origin, terms }) => origin === 'sample' && terms.has(term));
  const terms = tellingTerms(new Set([...question.parse(text).terms].filter(inMaterial)), question);
  if (terms.size < 2) return null;
  const met = coverTerms(terms, sentencesOn(keys, answer.sentences), coverage.expected);
  const used = new Set(answer.sentences.flatMap((sentence) => (sentence.credit > 0 ? [...sentence.terms] : [])));
  // Whole words of the criterion read better than the parts that were matched.
  const unused = [...terms].filter((term) => !used.has(term) && !term.endsWith('다'));
  const nouns = question.parse(text).words.map((word) =>
    word
      .filter(({ pos }) => /^(?:NNG|NNP|XPN|XSN|XR)$/.test(pos))
      .map((token) => token.text)
      .join(''),
  );
  const absent = [...new Set(unused.flatMap((term) => nouns.find((noun) => noun.includes(term)) ?? []))];
  return { ...met, terms, absent: absent.slice(0, 3) };
}

function ideaGap(absent: string[], near: AnalysedSentence | undefined): Gap {
  const ideas = absent.map((term) => `‘${term}’`).join(', ');
  return {
    problem: `채점 기준이 짚는 ${ideas}에 해당하는 내용은 찾지 못했습니다.`,
    remedy: `${near ? `${cite(near)}에 이어 ` : ''}${withParticle(ideas, '이/가')} 논제와 어떻게 이어지는지 밝혀 보세요.`,
  };
}

function meritOf(lead: AnalysedSentence | undefined, keys: string[], tasks: Coverage['tasks']): string | null {
  if (!lead) return null;
  const about = shared(lead.about, new Set(keys));
  const subject = about.length ? `${listLabels(about)}의 내용을` : '논제가 묻는 내용을';
  const done = tasks.flatMap(({ task, level, evidence: [first] }) =>
    level >= DONE && first ? [`${withParticle(task.kind, '은/는')} ${first.number}번`] : [],
  );
  return `${cite(lead)}에서 ${subject} 다루었습니다.${done.length ? ` ${done.join(', ')} 문장에서 드러납니다.` : ''}`;
}

/** Judges what one criterion asks for, or with none the answer's content as a whole. */
export function appraiseContent(reading: Reading, criterion?: Criterion): Appraisal {
  const { question, answer, coverage } = reading;
  const text = criterion ? `${criterion.title}\n${criterion.description}` : '';
  // A title names the passage being judged; its description also names those that serve as grounds.
  const titled = question.labels.named(criterion?.title ?? '');
  const keys = titled.length ? titled : question.labels.named(text);
  const named = coverage.passages.filter(({ passage }) => keys.includes(passage.key));
  const passages = named.length ? named : coverage.passages;
  const kinds = taskKindsIn(text);
  const asked = coverage.tasks.filter(({ task }) => kinds.includes(task.kind));
  const related = coverage.tasks.filter(({ task }) => !keys.length || task.passages.some((key) => keys.includes(key)));
  const tasks = (asked.length ? asked : related).map((covered) => {
    const own = covered.task.passages.filter((key) => keys.includes(key));
    if (!own.length || !covered.missing.length) return covered;
    const missing = covered.missing.filter((key) => own.includes(key));
    return { ...covered, missing, level: 1 - missing.length / own.length };
  });
  const ideas = criterion ? namedIdeas(text, keys, reading) : null;

  const { level, earned } = reading.rate({ passages, tasks, ideas });

  const parts = partsOf(reading, passages);
  const pool = [
    ...new Set([
      ...(ideas?.evidence.slice(0, 1) ?? []),
      ...parts.flatMap((part) => part.evidence.slice(0, parts.length > 2 ? 1 : 2)),
    ]),
  ];
  const sound = pool.filter(({ number }) => !isQueried(reading, number));
  const lead = sound.find(({ about }) => !keys.length || about.some((key) => keys.includes(key))) ?? sound[0];
  const missed = passages.length ? undefined : weakestPoint(coverage.points);
  // Of a passage that is missing altogether it is enough to say so once.
  const untouched = passages.filter(({ evidence }) => !evidence.length).map(({ passage }) => passage.key);
  const unfinished = tasks.filter(
    ({ level: done, missing }) => done < DONE && (!missing.length || missing.some((key) => !untouched.includes(key))),
  );
  // Words that are absent prove nothing against an answer that scores well without them.
  const lacksIdeas = ideas && ideas.level < DONE && ideas.absent.length > 0 && level < DONE;
  const queries = reading.queries
    .filter((query) => !named.length || !query.passages.length || query.passages.some((key) => keys.includes(key)))
    .slice(0, 1);
  const gaps: Gap[] = [
    ...wholeAnswerGaps(answer),
    ...queries,
    ...best(passages, 2, (covered) => DONE - covered.level).map((covered) => passageGap(covered, answer.sentences)),
    ...unfinished.map(taskGap),
    ...(ideas && lacksIdeas ? [ideaGap(ideas.absent, lead)] : []),
    ...(missed ? [pointGap(missed)] : []),
  ];
  if (!gaps.length && level < 0.9) {
    const weakest = weakestPoint(passages.flatMap(({ points }) => points));
    gaps.push(
      weakest
        ? pointGap(weakest)
        : {
            problem: '논점은 짚었으나 이를 받치는 근거가 충분히 드러나지 않습니다.',
            remedy: `${lead ? `${cite(lead)} 뒤에 ` : ''}그렇게 볼 수 있는 이유를 한 문장 더 써 보세요.`,
          },
    );
  }
  const shownTasks = tasks.filter((covered) => covered.level >= DONE && (asked.length || !keys.length));
  const proofs = shownTasks.map((covered) => ({
    ...covered,
    evidence: sentencesOn(keys, covered.evidence).filter(({ number }) => !isQueried(reading, number)),
  }));
  return {
    level,
    evidence: [
      ...new Set([
        ...pool.slice(0, 4),
        ...proofs.flatMap(({ evidence }) => evidence.slice(0, 1)),
        ...answer.sentences.filter(({ number }) => queries.some(({ sentence }) => sentence === number)),
      ]),
    ],
    merit: earned >= 0.2 ? meritOf(lead, keys.length ? keys : [...question.labels.keys], proofs) : null,
    gaps,
  };
}
