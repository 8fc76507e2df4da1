import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { generateText, type LanguageModel, Output, zodSchema } from 'ai';
import type * as z from 'zod';
import type { JudgeTask } from '../judge.ts';
import { MarkingError } from '../marking-error.ts';
import { refuse } from '../verify.ts';
import { checkFits, checkWasRead } from './context-window.ts';
import { explainFailure, promptTooLong } from './failures.ts';
import type { LlmSettings } from './settings.ts';

/** In the order sent: what changes least comes first, so that a provider can cache it. */
export interface Prompt {
  shared: string;
  anchors?: string | undefined;
  answer: string;
  /** JPEG photos, which go before `answer`. */
  images?: Uint8Array[];
}

const CACHED = { anthropic: { cacheControl: { type: 'ephemeral' } } };

/** A redirect would carry the key and the essay to an address that nobody configured. */
const fetchDirectly: typeof fetch = (input, init) => fetch(input, { ...init, redirect: 'manual' });

function modelFor({ provider, model, apiKey = '', baseUrl }: LlmSettings): LanguageModel {
  const options = { apiKey, baseURL: baseUrl, fetch: fetchDirectly };
  if (provider === 'anthropic') return createAnthropic(options)(model);
  if (provider === 'openai') return createOpenAI(options).responses(model);
  return createOpenAICompatible({ ...options, name: provider, supportsStructuredOutputs: true })(model);
}

async function send(settings: LlmSettings, prompt: Prompt, shape: z.ZodType, signal: AbortSignal | undefined) {
  const schema = await zodSchema(shape).jsonSchema;
  const timeout = AbortSignal.timeout(settings.timeoutSeconds * 1000);
  const anchors = prompt.anchors ? [{ type: 'text' as const, text: prompt.anchors, providerOptions: CACHED }] : [];
  const images = (prompt.images ?? []).map((image) => ({ type: 'image' as const, image, mediaType: 'image/jpeg' }));
  try {
    return await generateText({
      model: modelFor(settings),
      system: { role: 'system', content: prompt.shared, providerOptions: CACHED },
      // One message, since a server short of room drops earlier messages whole.
      messages: [{ role: 'user', content: [...anchors, ...images, { type: 'text', text: prompt.answer }] }],
      // Asked for as JSON but taken as text, so that a bad reply still reports its tokens and why it ended.
      output: { ...Output.text(), responseFormat: Promise.resolve({ type: 'json' as const, name: 'reply', schema }) },
      providerOptions: { anthropic: { structuredOutputMode: 'outputFormat' }, openai: { store: false } },
      maxOutputTokens: settings.maxOutputTokens,
      maxRetries: 0,
      abortSignal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
  } catch (error) {
    signal?.throwIfAborted();
    if (!timeout.aborted) throw explainFailure(error, settings);
    throw new MarkingError('timed_out', `AI 서버가 ${settings.timeoutSeconds}초 안에 응답하지 않았습니다.`);
  }
}

/** Makes one request for JSON of a shape. What comes back is whole JSON, and still to be checked. */
export async function requestJson(
  settings: LlmSettings,
  prompt: Prompt,
  shape: z.ZodType,
  { signal, onUsage }: Pick<JudgeTask, 'signal' | 'onUsage'> = {},
): Promise<unknown> {
  const wholePrompt = [prompt.shared, prompt.anchors, prompt.answer].join('');
  checkFits(wholePrompt, settings);
  const { text, usage, finishReason, rawFinishReason } = await send(settings, prompt, shape, signal);
  const { inputTokens = 0, outputTokens = 0, inputTokenDetails } = usage;
  onUsage?.({ inputTokens, outputTokens, cachedTokens: inputTokenDetails.cacheReadTokens ?? 0 });

  checkWasRead(wholePrompt, inputTokens, settings);
  if (rawFinishReason === 'model_context_window_exceeded')
    throw promptTooLong('채점 도중 모델의 문맥이 가득 찼습니다.');
  if (finishReason === 'content-filter') throw new MarkingError('refused', 'AI 모델이 채점을 거절했습니다.');
  if (finishReason === 'length') {
    throw new MarkingError(
      'cut_off',
      `AI 응답이 ${outputTokens}토큰에서 잘렸습니다. 출력 한도(NONSUL_LLM_MAX_OUTPUT_TOKENS)나 모델의 문맥 길이를 늘려 주세요.`,
    );
  }
  try {
    return JSON.parse(text);
  } catch {
    return refuse('AI 응답이 온전한 JSON이 아닙니다.');
  }
}
