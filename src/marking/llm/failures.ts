import { APICallError } from 'ai';
import { MarkingError } from '../marking-error.ts';
import type { Connection } from './settings.ts';

const SPENT = /insufficient_quota|billing_hard_limit|credit balance|usage limits?|spend(?:ing)? (?:limit|cap)/i;
const OVERLONG =
  /exceed_context_size|context_length_exceeded|prompt is too long|maximum context length|context (?:size|window|limit)/i;
const UNKNOWN_MODEL = /model_not_found|"model: |(?:invalid|unknown) model|model\b.{0,100}(?:not found|does not exist)/i;

export function promptTooLong(detail: string): MarkingError {
  return new MarkingError(
    'prompt_too_long',
    `${detail} 제시문과 채점 기준을 줄여서 채점하지는 않습니다. 모델의 문맥 길이를 늘리거나 다른 모델을 써 주세요.`,
  );
}

function retryAfter(headers: Record<string, string> = {}): number | undefined {
  const header = headers['retry-after'] ?? '';
  return [
    Number.parseFloat(headers['retry-after-ms'] ?? '') / 1000,
    header ? Number(header) : Number.NaN,
    Math.max(0, Date.parse(header) - Date.now()) / 1000,
  ].find(Number.isFinite);
}

/** Neither the server's words nor the SDK's error is passed on: they can hold the key or the essay. */
export function explainFailure(error: unknown, { provider }: Connection): MarkingError {
  const notAModel = 'AI 서버의 응답을 읽을 수 없습니다. 서버 주소를 확인해 주세요.';
  if (!APICallError.isInstance(error)) return new MarkingError('unavailable', notAModel);
  const { statusCode: status, responseBody: body = '', responseHeaders } = error;
  if (!status)
    return new MarkingError('unavailable', 'AI 서버에 연결할 수 없습니다. 서버 주소와 상태를 확인해 주세요.');
  if (status < 300) return new MarkingError('unavailable', notAModel);

  const http = `(HTTP ${status})`;
  const retryAfterSeconds = retryAfter(responseHeaders);
  if (status === 401 || (status === 403 && !UNKNOWN_MODEL.test(body))) {
    return new MarkingError('bad_key', `AI 서버가 API 키를 받지 않았습니다${http}. 키와 권한을 확인해 주세요.`);
  }
  // Anthropic's monthly cap differs from its rate limit only by the missing header.
  const isMonthlyCap = provider === 'anthropic' && status === 429 && retryAfterSeconds === undefined;
  if (status === 402 || isMonthlyCap || (status < 500 && SPENT.test(body))) {
    return new MarkingError(
      'quota_spent',
      `AI 제공사의 사용 한도나 잔액이 다했습니다${http}. 결제 설정을 확인해 주세요.`,
    );
  }
  if (status === 429) {
    return new MarkingError('rate_limited', `AI 서버에 요청이 너무 많습니다${http}.`, { retryAfterSeconds });
  }
  if (status === 413 || OVERLONG.test(body)) return promptTooLong('문제와 답안이 모델의 문맥 길이를 넘습니다.');
  if (status === 408 || status === 409 || status >= 500) {
    return new MarkingError('unavailable', `AI 서버가 혼잡하거나 오류를 냈습니다${http}.`, { retryAfterSeconds });
  }
  return new MarkingError('bad_request', `AI 서버가 요청을 받지 않았습니다${http}. ${adviceOn(status, body)}`);
}

function adviceOn(status: number, body: string): string {
  if (UNKNOWN_MODEL.test(body)) return '그런 이름의 모델이 없거나 이 키로는 쓸 수 없습니다. 모델 이름을 확인해 주세요.';
  if (status === 404 || status === 405 || status < 400)
    return '서버 주소(보통 /v1로 끝납니다)와 모델 이름을 확인해 주세요.';
  if (/effort|reasoning|thinking/i.test(body)) return '이 모델에 맞게 ‘생각하는 정도’를 바꿔 주세요.';
  if (/max_(?:\w+_)?tokens/.test(body)) return '출력 한도를 이 모델이 받는 만큼으로 줄여 주세요.';
  return '모델 이름이 맞는지, 모델이 JSON 스키마 출력을 지원하는지 확인해 주세요.';
}
