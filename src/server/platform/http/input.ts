import type { FastifyInstance } from 'fastify';
import type * as z from 'zod';
import { LIMITS } from '../../../contract/limits.ts';
import { fieldProblems, parseKorean } from '../../../contract/validation.ts';
import { normalizeText } from '../../../korean/normalize.ts';
import { HttpError, invalidField } from './errors.ts';

const DEEPEST_NESTING = 16;
const TOO_MANY_VALUES = `요청 내용에는 값을 ${LIMITS.valuesPerBody.toLocaleString('ko-KR')}개까지 담을 수 있습니다.`;

/** Done once for all input, so that no handler ever meets NFD, CRLF, NUL or a lone surrogate. */
function normalizeStrings(value: unknown, depth = 0, seen = { values: 0 }): unknown {
  seen.values += 1;
  if (seen.values > LIMITS.valuesPerBody) throw invalidField([], TOO_MANY_VALUES);
  if (typeof value === 'string') return normalizeText(value);
  if (value === null || typeof value !== 'object') return value;
  if (depth > DEEPEST_NESTING) throw invalidField([], '요청 내용이 너무 깊게 중첩되어 있습니다.');
  if (Array.isArray(value)) return value.map((item) => normalizeStrings(item, depth + 1, seen));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, normalizeStrings(item, depth + 1, seen)]));
}

/** `?year=` is how a form says that no year was chosen. */
const withoutBlanks = (query: object) => Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''));

/** Makes an app read JSON and check it against Zod schemas, failing with a 422 that names each field. */
export function readInputWithZod(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'string' }, async (_request: unknown, text: string) => {
    try {
      return text.trim() === '' ? undefined : JSON.parse(text.replace(/^\ufeff/, ''));
    } catch {
      throw invalidField([], '요청 내용이 올바른 JSON이 아닙니다.');
    }
  });
  app.setValidatorCompiler<z.ZodType>(({ schema, httpPart }) => (data) => {
    const place = httpPart === 'querystring' ? 'query' : String(httpPart);
    try {
      const parsed = parseKorean(schema, normalizeStrings(place === 'query' ? withoutBlanks(data) : data));
      if (parsed.success) return { value: parsed.data };
      return { error: new HttpError(422, { detail: fieldProblems(parsed.error, [place]) }) };
    } catch (error) {
      if (error instanceof HttpError) return { error };
      throw error;
    }
  });
}
