import { APICallError } from 'ai';
import * as z from 'zod';
import { MarkingError } from '../marking-error.ts';
import { explainFailure } from './failures.ts';
import { fetchDirectly } from './fetch-directly.ts';
import { type RequestHooks, requestOnce } from './request.ts';
import type { Connection, LlmSettings } from './settings.ts';

const PROMPT = { shared: '연결을 확인하는 요청입니다. JSON으로만 답하세요.', request: '{"ok":true}라고 답하세요.' };
const LONGEST_WAIT_SECONDS = 60;
const LIST_WAIT_MS = 15_000;
const reply = z.strictObject({ ok: z.boolean() });
const modelList = z.object({ data: z.array(z.object({ id: z.string() })) });

/** Failures that come only once the address, the key and the model's name have been accepted. */
const PAST_THE_DOOR: MarkingError['code'][] = ['bad_verdict', 'cut_off', 'refused', 'prompt_too_long', 'rate_limited'];

/** One small request, made the way marking makes it. It holds no student's text. */
export async function testConnection(settings: LlmSettings, hooks: RequestHooks = {}) {
  const timeoutSeconds = Math.min(settings.timeoutSeconds, LONGEST_WAIT_SECONDS);
  try {
    const { success } = reply.safeParse(await requestOnce({ ...settings, timeoutSeconds }, PROMPT, reply, hooks));
    if (success) return { ok: true, isReachable: true, message: `${settings.model} 모델에 연결했습니다.` };
  } catch (error) {
    if (!(error instanceof MarkingError)) throw error;
    const isReachable = PAST_THE_DOOR.includes(error.code);
    if (error.code !== 'bad_verdict') return { ok: false, isReachable, message: error.message };
  }
  return { ok: false, isReachable: true, message: '연결은 되었지만 모델이 정해진 JSON 형식으로 답하지 않았습니다.' };
}

/** The names of the models that the provider offers to this key. */
export async function listModels(connection: Connection): Promise<string[]> {
  const { provider, apiKey = '', baseUrl } = connection;
  const isAnthropic = provider === 'anthropic';
  const url = `${baseUrl}/models${isAnthropic ? '?limit=1000' : ''}`;
  const headers: Record<string, string> = isAnthropic
    ? { 'x-api-key': apiKey, 'anthropic-version': '2023-06-01' }
    : { ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  const response = await fetchDirectly(url, { headers, signal: AbortSignal.timeout(LIST_WAIT_MS) }).catch(() => {});
  const { data: list } = modelList.safeParse(await response?.json().catch(() => {}));
  if (response?.ok && list) return list.data.map(({ id }) => id);
  if (response?.status === 404) {
    throw new MarkingError(
      'bad_request',
      '이 주소에는 모델 목록이 없습니다. 서버 주소를 확인하거나 모델 이름을 직접 입력해 주세요.',
    );
  }
  const failed = { message: '', url, requestBodyValues: {}, ...(response && { statusCode: response.status }) };
  throw explainFailure(new APICallError(failed), connection);
}
