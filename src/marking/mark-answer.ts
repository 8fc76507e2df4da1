import type { Evaluation, Finding } from '../contract/evaluation.ts';
import { LIMITS } from '../contract/limits.ts';
import type { QuestionContent } from '../contract/question.ts';
import { contentPercent, describeLength, lengthMiss, lengthScore, totalScore } from '../contract/scores.ts';
import { countCharacters } from '../korean/count.ts';
import { normalizeText } from '../korean/normalize.ts';
import { adviseOn } from './advice/index.ts';
import { criteriaFor } from './analysis/criteria.ts';
import { scoreItems } from './item-scores.ts';
import type { Assessment, Irrelevance, Judge, JudgeTask, ModelOptions } from './judge.ts';
import { MarkingError } from './marking-error.ts';
import { type PreparedAnswer, prepareAnswer } from './prepare-answer.ts';
import { squeeze } from './text/plain-text.ts';
import { verifyAssessment } from './verify.ts';

export interface MarkingRequest extends ModelOptions {
  question: QuestionContent;
  /** Offsets in the result refer to its normalised form. */
  answer: string;
  now?: Date | undefined;
  signal?: AbortSignal | undefined;
}

/** More than a reader could use, and a bound on what is stored. */
const MOST_FINDINGS = 200;
const DERIVED_CRITERIA = '채점 기준이 없어 논제에서 기준을 만들어 채점했습니다.';
const figure = (value: number) => value.toLocaleString('ko-KR');

/** Throws a MarkingError for an answer over the limit. */
export function checkAnswerSize(answer: string): void {
  const limit = LIMITS.answerCharacters;
  // Line breaks and invisible characters are not counted, but must not make the work unbounded.
  if (answer.length > limit * 5 || countCharacters(answer).withSpaces > limit) {
    throw new MarkingError('answer_too_long', `답안이 ${figure(limit)}자를 넘어 채점할 수 없습니다.`);
  }
}

function zeroAssessment({ reason, doubts }: Irrelevance, { criteria }: JudgeTask): Assessment {
  const nextStep = '논제가 무엇을 묻는지 한 문장으로 정리한 뒤, 그 물음에 답하는 글을 써 보세요.';
  return {
    relevant: true,
    criteria: criteria.map((_, index) => ({
      criterion: index + 1,
      level: 0,
      evidence: [],
      rationale: reason,
      nextStep: null,
    })),
    remarks: [],
    strengths: [],
    improvements: [reason],
    suggestions: [nextStep],
    comment: `${reason} 이 경우 기본 점수 없이 0점입니다.`,
    doubts,
  };
}

function reportLength(
  { length, length_bands }: QuestionContent,
  { characterCount, pleas }: PreparedAnswer,
  isScored: boolean,
) {
  const countsSpaces = length?.count_spaces ?? true;
  const score = isScored ? lengthScore(characterCount, length, length_bands) : 0;
  const miss = lengthMiss(characterCount, length);
  let outcome = length ? '요구 분량을 지켰습니다.' : '분량 제한은 없습니다.';
  if (miss) {
    outcome = `요구 분량보다 ${figure(miss.characters)}자 ${miss.side === 'short' ? '적습니다' : '많습니다'}.`;
    if (isScored) outcome += score ? ` ${-score}점을 감점했습니다.` : ' 감점할 정도는 아닙니다.';
  }
  const withheld = pleas.length ? ' 채점자에게 하는 말은 세지 않았습니다.' : '';
  return {
    character_count: characterCount,
    counts_spaces: countsSpaces,
    target_range: describeLength(length),
    length_score: score,
    evaluation: `띄어쓰기 ${countsSpaces ? '포함' : '제외'} ${figure(characterCount)}자입니다. ${outcome}${withheld}`,
  };
}

function collectFindings({ remarks }: Assessment, { sentences, advice }: JudgeTask, copied: Finding[]): Finding[] {
  const byNumber = new Map(sentences.map((sentence) => [sentence.number, sentence]));
  const remarked = remarks.flatMap(({ sentence, kind, message, source }) => {
    const place = byNumber.get(sentence);
    return place
      ? [{ kind, start: place.start, end: place.end, quote: place.text, message, replacement: null, source }]
      : [];
  });
  return [...remarked, ...copied, ...advice].slice(0, MOST_FINDINGS).sort((a, b) => a.start - b.start);
}

function alignmentAt(percent: number): '상' | '중' | '하' {
  if (percent >= 75) return '상';
  return percent >= 45 ? '중' : '하';
}

/** Marks one answer. The judge gives levels and reasons; every count, offset and score is worked out here. */
export async function markAnswer(
  judge: Judge,
  { question, answer: typed, now, signal, ...modelOptions }: MarkingRequest,
): Promise<Evaluation> {
  signal?.throwIfAborted();
  checkAnswerSize(typed);
  const answer = normalizeText(typed);
  const prepared = prepareAnswer(question, answer);
  const { sentences, characterCount } = prepared;
  const advice = adviseOn(answer, sentences).slice(0, MOST_FINDINGS);
  const criteria = criteriaFor(question);
  const task: JudgeTask = { ...modelOptions, question, criteria, sentences, characterCount, advice, signal };

  const verdict = sentences.some(({ text }) => squeeze(text))
    ? await judge.assess(task)
    : { relevant: false as const, reason: '채점할 내용이 없는 답안입니다.', doubts: [] };
  signal?.throwIfAborted();
  const assessment = verdict.relevant ? verdict : zeroAssessment(verdict, task);
  verifyAssessment(assessment, task);

  const items = scoreItems(task.criteria, assessment.criteria, sentences, 100 - question.base_score);
  const baseScore = verdict.relevant ? question.base_score : 0;
  const length = reportLength(question, prepared, verdict.relevant);
  return {
    total_score: totalScore(
      baseScore,
      items.map(({ score }) => score),
      length.length_score,
    ),
    evaluated_at: (now ?? new Date()).toISOString(),
    judge: judge.info,
    detailed_evaluation: {
      base_score: baseScore,
      quantitative_evaluation: length,
      content_evaluation: { evaluation_items: items },
    },
    comprehensive_evaluation: {
      strengths: assessment.strengths,
      improvements: length.length_score < 0 ? [...assessment.improvements, length.evaluation] : assessment.improvements,
      overall_comment: assessment.comment,
      alignment_with_intent: alignmentAt(contentPercent(items)),
    },
    revision_suggestions: {
      specific_improvements: assessment.suggestions,
      reference_example: question.rubric.sampleAnswer,
    },
    findings: collectFindings(assessment, task, prepared.copied),
    doubts: question.rubric.criteria.length ? assessment.doubts : [DERIVED_CRITERIA, ...assessment.doubts],
    teacher_alerts: prepared.alerts,
  };
}
