import type { HostedModel } from '../../contract/calls/site.ts';
import type { JudgeSettings } from '../platform/judge-settings.ts';
import type { LlmSettings } from '../platform/llm-settings.ts';

const PROVIDER_NAMES = { anthropic: 'Anthropic', openai: 'OpenAI', compatible: 'OpenAI 호환 서버' };
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** What may be shown of a language model's settings. */
export function describeModel({ provider, model, baseUrl }: LlmSettings) {
  const { host, hostname } = new URL(baseUrl);
  return { provider: PROVIDER_NAMES[provider], model, host, hosted: !LOOPBACK.test(hostname) };
}

/** The model to which answers are sent, if they leave this machine. */
export function hostedModel({ standing, llm }: JudgeSettings): HostedModel | null {
  const described = standing === 'llm' && llm ? describeModel(llm) : undefined;
  return described?.hosted ? described : null;
}

/** The same for photos, which go to the model whichever judge stands. */
export function hostedPhotoModel({ llm }: JudgeSettings): HostedModel | undefined {
  const described = llm?.vision ? describeModel(llm) : undefined;
  return described?.hosted ? described : undefined;
}
