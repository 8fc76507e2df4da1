import type { FieldProblem } from '../../../../contract/errors.ts';
import { FIELD_LABELS } from '../../../../contract/field-labels.ts';
import { LIMITS } from '../../../../contract/limits.ts';
import type { FormProblem } from '../../../shared/use-save-form.ts';
import { formatNumber } from '../../../ui/format.ts';
import { checkYearAndDuration } from '../check-year-and-duration.ts';
import { isWholeWithin } from '../typed-number.ts';
import { checkMarkedQuestion } from './rubric-values.ts';
import { type DraftQuestionValues, hasContent, keysOf, type PaperValues } from './values.ts';

type Problem = FormProblem<PaperValues> | undefined;

const isBlank = (text: string) => text.trim() === '';

function checkHeading({ university, title, year, duration }: PaperValues): Problem {
  if (!university) return { field: 'university', message: '대학교를 선택해주세요.' };
  if (isBlank(title)) return { field: 'title', message: '시험지 제목을 입력해주세요.' };
  return checkYearAndDuration({ year, duration });
}

function checkPassages({ passages }: PaperValues): Problem {
  const unnamed = passages.findIndex((passage) => hasContent(passage) && isBlank(passage.key));
  if (unnamed >= 0) return { field: `passages.${unnamed}.key`, message: '제시문의 기호를 입력해주세요.' };
}

function checkQuestion(question: DraftQuestionValues, index: number, { passages }: PaperValues): Problem {
  const place = `questions.${index}` as const;
  const name = `문제 ${index + 1}`;
  if (isBlank(question.title)) return { field: `${place}.title`, message: `${name}의 제목을 입력해주세요.` };
  if (isBlank(question.instruction))
    return { field: `${place}.instruction`, message: `${name}의 논제를 입력해주세요.` };
  const keys = keysOf(question, passages);
  const repeated = keys.find((key, position) => keys.indexOf(key) !== position);
  if (repeated)
    return { field: `${place}.passageSerials`, message: `${name}에 기호가 같은 제시문이 둘 있습니다: ${repeated}` };
  const bound = (['min', 'max'] as const).find((end) => !isWholeWithin(question[end], 1, LIMITS.answerCharacters));
  if (bound) {
    const message = `${name}의 분량은 1에서 ${formatNumber(LIMITS.answerCharacters)} 사이의 정수로 입력해주세요.`;
    return { field: `${place}.${bound}`, message };
  }
  return checkMarkedQuestion(question, index, name);
}

export function checkPaper(values: PaperValues): Problem {
  const problems = [
    checkHeading(values),
    checkPassages(values),
    ...values.questions.map((question, index) => checkQuestion(question, index, values)),
    values.questions.length === 0 ? { message: '문제를 하나 이상 추가해주세요.' } : undefined,
  ];
  return problems.find((problem) => problem !== undefined);
}

const labelOf = (part: string | number) =>
  typeof part === 'number' ? `${part + 1}번째` : (FIELD_LABELS[part] ?? part);

/** A refusal by the server, with the question called what the screen calls it. */
export function describeRefusal({ loc, msg }: FieldProblem): string {
  const path = loc.filter((part) => part !== 'body' && part !== 'data' && part !== 'rubric');
  const [list, index, ...rest] = path;
  const words =
    list === 'questions' && typeof index === 'number' ? [`문제 ${index + 1}`, ...rest.map(labelOf)] : path.map(labelOf);
  return words.length > 0 ? `${words.join(' ')}: ${msg}` : msg;
}
