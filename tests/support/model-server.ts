// A loopback stand-in for a language model, in the wire format of each provider.
//   const model = await startModelServer();   // give `model.env('anthropic')` to the app
//   model.script({ status: 429, headers: { 'retry-after': '1' } }, { verdict: 'partial' });
// Each request takes the next scripted step, or `model.fallback` (a valid verdict) when none is left.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';

export const MODEL_PROVIDERS = ['anthropic', 'openai', 'compatible'] as const;
export const MODEL_KEY = 'sk-test-0123456789';
export const MODEL_NAME = 'test-model';
export const MODEL_NAMES = [MODEL_NAME, 'other-model'];

export interface ModelStep {
  /** On every key point; `met` unless given. */
  verdict?: string;
  /** Changes the valid verdict in place. */
  edit?: (verdict) => unknown;
  /** Sent in place of the verdict. */
  text?: string;
  finish?: 'cut-off' | 'refusal';
  /** An HTTP error, with fields for its `error` object. */
  status?: number;
  error?: object;
  headers?: Record<string, string>;
  /** Holds the reply until this settles. */
  wait?: Promise<unknown>;
  /** Never replies. */
  hang?: boolean;
  usage?: { input?: number; output?: number; cached?: number };
}

const PATHS = { '/v1/messages': 'anthropic', '/v1/responses': 'openai', '/v1/chat/completions': 'compatible' };

const textOf = (content) => (Array.isArray(content) ? content.map(({ text }) => text).join('\n') : (content ?? ''));
const promptOf = (body): string =>
  [body.system, ...(body.messages ?? body.input).map(({ content }) => content)].map(textOf).join('\n');
const schemaOf = (body) =>
  body.output_config?.format?.schema ?? body.text?.format?.schema ?? body.response_format?.json_schema?.schema;

function validVerdict(schema, prompt: string, verdict: string) {
  if (!schema?.properties.points) return { ok: true };
  const first = Number(/^\{"n":(\d+)/m.exec(prompt)?.[1]);
  const judgeAll = (list, verdict) =>
    (list.items.properties.id.enum ?? []).map((id) => ({
      id,
      evidence: [first],
      reason: '핵심을 밝혔습니다.',
      verdict,
    }));
  return {
    reading: 'on_topic',
    points: judgeAll(schema.properties.points, verdict),
    criteria: judgeAll(schema.properties.criteria, 'met'),
    remarks: [],
    paragraph_notes: [],
    rewrite: null,
    comment: '논제에 맞게 썼습니다.',
    doubts: [],
  };
}

const REPLIES = {
  anthropic: (text, finish, { input, output, cached }) => ({
    type: 'message',
    id: 'msg_1',
    model: MODEL_NAME,
    content: finish === 'refusal' ? [] : [{ type: 'text', text }],
    stop_reason: { 'cut-off': 'max_tokens', refusal: 'refusal' }[finish] ?? 'end_turn',
    usage: { input_tokens: input - cached, output_tokens: output, cache_read_input_tokens: cached },
  }),
  openai: (text, finish, { input, output, cached }) => ({
    id: 'resp_1',
    created_at: 1,
    model: MODEL_NAME,
    output: [
      {
        type: 'message',
        role: 'assistant',
        id: 'msg_1',
        content: [
          finish === 'refusal' ? { type: 'refusal', refusal: 'No.' } : { type: 'output_text', text, annotations: [] },
        ],
      },
    ],
    incomplete_details: finish === 'cut-off' ? { reason: 'max_output_tokens' } : null,
    usage: { input_tokens: input, output_tokens: output, input_tokens_details: { cached_tokens: cached } },
  }),
  compatible: (text, finish, { input, output, cached }) => ({
    id: 'chat_1',
    model: MODEL_NAME,
    choices: [
      {
        message: { role: 'assistant', content: finish === 'refusal' ? null : text },
        finish_reason: { 'cut-off': 'length', refusal: 'content_filter' }[finish] ?? 'stop',
      },
    ],
    usage: { prompt_tokens: input, completion_tokens: output, prompt_tokens_details: { cached_tokens: cached } },
  }),
};

export async function startModelServer() {
  const steps: ModelStep[] = [];
  let inFlight = 0;
  const server = createServer(async (request, response) => {
    const provider = PATHS[request.url ?? ''];
    const key = String(request.headers['x-api-key'] ?? request.headers.authorization).replace('Bearer ', '');
    const reply = (status, json) => void response.writeHead(status).end(JSON.stringify(json));
    if (key !== MODEL_KEY) return reply(401, { error: { message: `Incorrect API key ${key}` } });
    if (request.url?.startsWith('/v1/models')) return reply(200, { data: MODEL_NAMES.map((id) => ({ id })) });
    if (!provider) return void response.writeHead(404).end();
    const raw = await readText(request);
    const body = JSON.parse(raw);
    if (!MODEL_NAMES.includes(body.model)) return reply(404, { error: { code: 'model_not_found', message: 'No.' } });
    const prompt = promptOf(body);
    const schema = schemaOf(body);
    model.requests.push({ provider, headers: request.headers, raw, body, prompt, schema });
    model.mostInFlight = Math.max(model.mostInFlight, ++inFlight);
    response.on('close', () => inFlight--);

    const step = steps.shift() ?? model.fallback;
    if (step.hang) return;
    await step.wait;
    response.writeHead(step.status ?? 200, { 'content-type': 'application/json', ...step.headers });
    if (step.status) {
      const error = { type: 'api_error', message: 'Scripted failure', ...step.error };
      return void response.end(JSON.stringify({ type: 'error', error }));
    }
    const verdict = validVerdict(schema, prompt, step.verdict ?? 'met');
    step.edit?.(verdict);
    const text = step.text ?? JSON.stringify(verdict).slice(0, step.finish === 'cut-off' ? 60 : undefined);
    const usage = { input: prompt.length, output: 200, cached: 0, ...step.usage };
    response.end(JSON.stringify(REPLIES[provider](text, step.finish, usage)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;

  const model = {
    baseUrl,
    requests: [] as Record<string, ReturnType<typeof JSON.parse>>[],
    mostInFlight: 0,
    fallback: {} as ModelStep,
    script: (...next: ModelStep[]) => void steps.push(...next),
    env: (provider: (typeof MODEL_PROVIDERS)[number] = 'compatible') => ({
      NONSUL_LLM_PROVIDER: provider,
      NONSUL_LLM_MODEL: MODEL_NAME,
      NONSUL_LLM_API_KEY: MODEL_KEY,
      NONSUL_LLM_BASE_URL: baseUrl,
    }),
    /** The body of `PUT /settings/model`. */
    settings: (provider = 'compatible') => ({ provider, model: MODEL_NAME, api_key: MODEL_KEY, base_url: baseUrl }),
    reset() {
      steps.length = 0;
      model.requests.length = 0;
      model.mostInFlight = 0;
      model.fallback = {};
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
  return model;
}

export type ModelServer = Awaited<ReturnType<typeof startModelServer>>;
