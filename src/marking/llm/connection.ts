import * as z from 'zod';
import { MarkingError } from '../marking-error.ts';
import { requestJson } from './request.ts';
import type { LlmSettings } from './settings.ts';

const PROMPT = { shared: '연결을 확인하는 요청입니다. JSON으로만 답하세요.', answer: '{"ok":true}라고 답하세요.' };
const LONGEST_WAIT_SECONDS = 60;
const reply = z.strictObject({ ok: z.boolean() });

/** One small request, made the way marking makes it. It holds no student's text. */
export async function testConnection(settings: LlmSettings): Promise<{ ok: boolean; message: string }> {
  const timeoutSeconds = Math.min(settings.timeoutSeconds, LONGEST_WAIT_SECONDS);
  try {
    const { success } = reply.safeParse(await requestJson({ ...settings, timeoutSeconds }, PROMPT, reply));
    if (success) return { ok: true, message: `${settings.model} 모델에 연결했습니다.` };
  } catch (error) {
    if (!(error instanceof MarkingError)) throw error;
    if (error.code !== 'bad_verdict') return { ok: false, message: error.message };
  }
  return { ok: false, message: '연결은 되었지만 모델이 정해진 JSON 형식으로 답하지 않았습니다.' };
}
