import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { optionalText, requiredText, wholeNumber } from '../common.ts';
import { evaluation } from '../evaluation.ts';
import { LIMITS } from '../limits.ts';
import { API_KEY_PATTERN, isBareAddress, MODEL_RANGES, modelEffort, modelProvider } from '../model-settings.ts';
import { basedOnFields } from '../revisions.ts';

export const MODEL_LIMITS = { keyCharacters: 1_000, wonPerMillionTokens: 10_000_000, daysOfUse: 31 } as const;

const connectionInput = z.object({
  provider: modelProvider,
  /** Left out or blank, the saved key is used, provided that the provider and the address are the saved ones. */
  api_key: optionalText(MODEL_LIMITS.keyCharacters).refine(
    (key) => key === '' || API_KEY_PATTERN.test(key),
    'API 키에는 공백이나 한글이 들어갈 수 없습니다. 키만 다시 복사해 붙여 넣어주세요.',
  ),
  /** Left out or blank, the provider's own. */
  base_url: optionalText(LIMITS.linkCharacters).refine(
    (address) => address === '' || isBareAddress(address),
    '서버 주소는 http:// 또는 https://로 시작하고, 계정이나 ?가 없는 주소여야 합니다.',
  ),
});
export type ConnectionInput = z.output<typeof connectionInput>;

/** Left out, an option keeps its saved value. Null gives it its default. */
const modelInput = connectionInput.extend({
  model: requiredText(LIMITS.titleCharacters, '모델을 고르거나 이름을 입력해주세요.'),
  effort: modelEffort.nullish(),
  vision: z.boolean().nullish(),
  timeout_seconds: wholeNumber(...MODEL_RANGES.timeout_seconds).nullish(),
  max_output_tokens: wholeNumber(...MODEL_RANGES.max_output_tokens).nullish(),
  daily_limit: wholeNumber(...MODEL_RANGES.daily_limit).nullish(),
  student_daily_limit: wholeNumber(...MODEL_RANGES.student_daily_limit).nullish(),
});
export type ModelInput = z.output<typeof modelInput>;

/** With no model, `provider`, `model` and `base_url` are null. An option that is null has its default. */
const modelSettings = z.object({
  provider: modelProvider.nullable(),
  model: z.string().nullable(),
  base_url: z.string().nullable(),
  has_key: z.boolean(),
  effort: modelEffort.nullable(),
  vision: z.boolean(),
  timeout_seconds: z.number().nullable(),
  max_output_tokens: z.number().nullable(),
  daily_limit: z.number().nullable(),
  student_daily_limit: z.number().nullable(),
  /** The fields above that the server's variables decide. With `provider` among them, nothing can be saved here. */
  set_by_variables: z.array(z.string()),
  /** False where NONSUL_JUDGE names another judge, so that a model would not mark. */
  may_mark: z.boolean(),
  /** Why the saved model cannot be used. */
  problem: z.string().nullable(),
  version: z.number(),
});
export type ModelSettings = z.output<typeof modelSettings>;

const price = z.number().min(0).max(MODEL_LIMITS.wonPerMillionTokens).nullable();
/** In won for a million tokens. */
const prices = z.object({ input_price: price, output_price: price });
export type ModelPrices = z.output<typeof prices>;

const tokens = z.object({ input_tokens: z.number(), output_tokens: z.number() });
/** `cost` is in won at today's prices, and null until both are entered. */
const use = tokens.extend({ answers: z.number(), cost: z.number().nullable() });
const modelUse = prices.extend({ days: z.array(use.extend({ day: z.string() })), total: use });
export type ModelUse = z.output<typeof modelUse>;

const trial = tokens.extend({
  /** Why there is no evaluation. */
  error: z.string().nullable(),
  instruction: z.string(),
  answer: z.string(),
  evaluation: evaluation.nullable(),
  seconds: z.number(),
  cost: z.number().nullable(),
});
export type ModelTrial = z.output<typeof trial>;

export const modelSettingsCalls = defineCalls({
  'GET /settings/model': {
    summary: 'The language model in force, without its key',
    access: 'owner',
    reply: modelSettings,
  },
  'PUT /settings/model': {
    summary: 'Put a language model in force. A new connection is tried first, and if it fails the earlier one stands',
    access: 'owner',
    body: modelInput.extend({ version: basedOnFields.version }),
    reply: modelSettings,
  },
  'DELETE /settings/model': {
    summary: 'Stop using the saved language model, and erase its key',
    access: 'owner',
    reply: modelSettings,
  },
  'POST /settings/model/list': {
    summary: "The provider's own list of models",
    access: 'owner',
    body: connectionInput,
    reply: z.object({ models: z.array(z.string()) }),
  },
  'POST /settings/model/test': {
    summary: 'Mark a built-in sample answer with these unsaved settings, or else with those in force',
    access: 'owner',
    body: z.object({ settings: modelInput.nullish() }),
    reply: trial,
  },
  'GET /settings/model/use': {
    summary: `Answers, tokens and cost on each of the last ${MODEL_LIMITS.daysOfUse} days with any use, newest first`,
    access: 'owner',
    reply: modelUse,
  },
  'PUT /settings/model/prices': {
    summary: "Set the model's prices, in won for a million tokens. One that is left out stays as it is",
    access: 'owner',
    body: prices.partial(),
    reply: modelUse,
  },
});
