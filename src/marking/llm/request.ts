import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { generateText, type LanguageModel, Output, type UserContent, zodSchema } from 'ai';
import type * as z from 'zod';
import { MODEL_RANGES } from '../../contract/model-settings.ts';
import type { JudgeTask } from '../judge.ts';
import { MarkingError } from '../marking-error.ts';
import { checkFits, checkWasRead } from './context-window.ts';
import { explainFailure, promptTooLong } from './failures.ts';
import { fetchDirectly } from './fetch-directly.ts';
import type { LlmSettings } from './settings.ts';

export interface PromptImage {
  bytes: Uint8Array;
  mediaType: string;
  caption?: string;
}

/** In the order sent: what changes least comes first, so that a provider can cache it. */
export interface Prompt {
  shared: string;
  images?: PromptImage[];
  anchors?: string | undefined;
  request: string;
}

export type RequestHooks = Pick<JudgeTask, 'signal' | 'onUsage'>;

// The library's warnings would go to standard output, among the lines that `nonsul mark` prints.
globalThis.AI_SDK_LOG_WARNINGS = false;

const CACHED = { anthropic: { cacheControl: { type: 'ephemeral' } } };

function modelFor({ provider, model, apiKey = '', baseUrl }: LlmSettings): LanguageModel {
  const options = { apiKey, baseURL: baseUrl, fetch: fetchDirectly };
  if (provider === 'anthropic') return createAnthropic(options)(model);
  if (provider === 'openai') return createOpenAI(options).responses(model);
  return createOpenAICompatible({ ...options, name: provider, supportsStructuredOutputs: true })(model);
}

/** Anthropic has no effort of `none`, and some of its models always think, so its least stands in. */
const providerOptions = ({ effort }: LlmSettings) => ({
  anthropic: { structuredOutputMode: 'outputFormat', effort: effort === 'none' ? 'low' : effort },
  openai: { store: false, reasoningEffort: effort },
  compatible: { reasoningEffort: effort },
});

const contentOf = ({ images = [], anchors, request }: Prompt): UserContent => [
  ...images.flatMap(({ bytes, mediaType, caption }) => [
    ...(caption ? [{ type: 'text' as const, text: caption }] : []),
    { type: 'image' as const, image: bytes, mediaType },
  ]),
  ...(anchors ? [{ type: 'text' as const, text: anchors, providerOptions: CACHED }] : []),
  { type: 'text', text: request },
];

async function send(settings: LlmSettings, prompt: Prompt, shape: z.ZodType, signal: AbortSignal | undefined) {
  const schema = await zodSchema(shape).jsonSchema;
  const timeout = AbortSignal.timeout(settings.timeoutSeconds * 1000);
  try {
    return await generateText({
      model: modelFor(settings),
      system: { role: 'system', content: prompt.shared, providerOptions: CACHED },
      // One message, since a server short of room drops earlier messages whole.
      messages: [{ role: 'user', content: contentOf(prompt) }],
      // Asked for as JSON but taken as text, so that a bad reply still reports its tokens and why it ended.
      output: { ...Output.text(), responseFormat: Promise.resolve({ type: 'json' as const, name: 'reply', schema }) },
      providerOptions: providerOptions(settings),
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

/** One request. What comes back is whole JSON, and still to be checked. */
export async function requestOnce(
  settings: LlmSettings,
  prompt: Prompt,
  shape: z.ZodType,
  { signal, onUsage }: RequestHooks = {},
): Promise<unknown> {
  const wholePrompt = [prompt.shared, prompt.anchors, prompt.request].join('');
  checkFits(wholePrompt, settings);
  const { text, usage, finishReason, rawFinishReason } = await send(settings, prompt, shape, signal);
  const { inputTokens = 0, outputTokens = 0, inputTokenDetails } = usage;
  onUsage?.({ inputTokens, outputTokens, cachedTokens: inputTokenDetails.cacheReadTokens ?? 0 });

  checkWasRead(wholePrompt, inputTokens, settings);
  if (rawFinishReason === 'model_context_window_exceeded')
    throw promptTooLong('답하는 도중 모델의 문맥이 가득 찼습니다.');
  if (finishReason === 'content-filter') throw new MarkingError('refused', 'AI 모델이 요청을 거절했습니다.');
  if (finishReason === 'length') {
    const advice = '출력 한도나 모델의 문맥 길이를 늘리거나, ‘생각하는 정도’를 낮춰 주세요.';
    throw new MarkingError('cut_off', `AI 응답이 ${outputTokens}토큰에서 잘렸습니다. ${advice}`);
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new MarkingError('bad_verdict', 'AI 응답이 온전한 JSON이 아닙니다.');
  }
}

const isFailure = (error: unknown, ...codes: MarkingError['code'][]) =>
  error instanceof MarkingError && codes.includes(error.code);

/** A reply that is cut off would be cut off again, so it is asked for once more with twice the room. */
export async function requestJson(settings: LlmSettings, prompt: Prompt, shape: z.ZodType, hooks: RequestHooks = {}) {
  try {
    return await requestOnce(settings, prompt, shape, hooks);
  } catch (first) {
    const maxOutputTokens = Math.min(settings.maxOutputTokens * 2, MODEL_RANGES.max_output_tokens[1]);
    if (!isFailure(first, 'cut_off') || maxOutputTokens === settings.maxOutputTokens) throw first;
    return requestOnce({ ...settings, maxOutputTokens }, prompt, shape, hooks).catch((second) => {
      // The model has no more room to give, which the first failure says better.
      throw isFailure(second, 'bad_request', 'prompt_too_long') ? first : second;
    });
  }
}

/** The same, for a reply whose shape is all that needs checking. */
export async function requestValue<Value>(
  settings: LlmSettings,
  prompt: Prompt,
  shape: z.ZodType<Value>,
  hooks: RequestHooks = {},
): Promise<Value> {
  const parsed = shape.safeParse(await requestJson(settings, prompt, shape, hooks));
  if (!parsed.success) throw new MarkingError('bad_verdict', 'AI 응답이 정해진 형식과 다릅니다.');
  return parsed.data;
}
