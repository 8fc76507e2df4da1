import type * as z from 'zod';
import { withParticle } from '../korean/particles.ts';
import type { FieldProblem } from './errors.ts';
import { FIELD_LABELS } from './field-labels.ts';

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: '글자',
  number: '숫자',
  int: '정수',
  boolean: '참 또는 거짓',
  array: '목록',
  object: 'JSON 객체',
};

const MOST_PROBLEMS_REPORTED = 20;

function labelOf(path: readonly PropertyKey[] = []): string {
  const field = path.findLast((part) => typeof part === 'string');
  if (field === undefined) return '요청 내용';
  return Object.hasOwn(FIELD_LABELS, field) ? (FIELD_LABELS[field] ?? field) : field;
}

const UNITS: Readonly<Record<string, string>> = { string: '자', array: '개' };
const amount = (bound: number | bigint, origin: string) => `${bound.toLocaleString('ko-KR')}${UNITS[origin] ?? ''}`;

const koreanMessage: z.core.$ZodErrorMap = (issue) => {
  const label = labelOf(issue.path);
  const topic = withParticle(label, '은/는');
  const missing = `${withParticle(label, '을/를')} 입력해주세요.`;
  switch (issue.code) {
    case 'invalid_type':
      return issue.input == null
        ? missing
        : `${topic} ${TYPE_NAMES[issue.expected] ?? issue.expected} 형식이어야 합니다.`;
    case 'too_small':
      if (issue.input === '') return missing;
      if (issue.inclusive === false) return `${topic} ${amount(issue.minimum, issue.origin)}보다 커야 합니다.`;
      return `${topic} ${amount(issue.minimum, issue.origin)} 이상이어야 합니다.`;
    case 'too_big':
      return `${topic} ${amount(issue.maximum, issue.origin)} 이하여야 합니다.`;
    case 'invalid_value':
      return `${topic} ${issue.values.map(String).join(', ')} 중 하나여야 합니다.`;
    default:
      return `${label}의 형식이 올바르지 않습니다.`;
  }
};

/** Parses with Korean messages that name the field. A message written into the schema wins. */
export function parseKorean<Schema extends z.ZodType>(schema: Schema, value: unknown) {
  return schema.safeParse(value, { error: koreanMessage });
}

export function fieldProblems(error: z.ZodError, root: readonly string[] = []): FieldProblem[] {
  return error.issues.slice(0, MOST_PROBLEMS_REPORTED).map((issue) => ({
    loc: [...root, ...issue.path.map((part) => (typeof part === 'number' ? part : String(part)))],
    msg: issue.message,
  }));
}

export function describeIssues(error: z.ZodError): string {
  return fieldProblems(error)
    .map(({ loc, msg }) => (loc.length ? `${loc.join('.')}: ${msg}` : msg))
    .join(', ');
}
