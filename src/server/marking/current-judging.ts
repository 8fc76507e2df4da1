import type { JudgeKind } from '../../contract/evaluation.ts';
import type { Context } from '../platform/context.ts';
import { standingJudge } from '../platform/judge-settings.ts';
import { type LlmSettings, withOptions } from '../platform/llm-settings.ts';
import { unseal } from '../platform/secrets.ts';
import { readModelRow } from './saved-model.ts';

export interface Judging {
  standing: JudgeKind;
  /** The language model that this process can call. */
  llm: LlmSettings | undefined;
  /** The same, but present also where this process cannot decrypt the key. */
  configured: LlmSettings | undefined;
}

/** The variables, or else the settings page. Read anew each time, so that a change holds at once in every process. */
export async function currentJudging(ctx: Pick<Context, 'config' | 'db'>, db = ctx.db): Promise<Judging> {
  const { chosen, standing, llm, llmOptions } = ctx.config.judging;
  const saved = llm ? null : (await readModelRow(db)).saved;
  if (!saved) return { standing, llm, configured: llm };
  const { provider, model, base_url: baseUrl, sealed_key: sealed } = saved;
  const apiKey = sealed ? await unseal(ctx.config, sealed) : undefined;
  const configured = withOptions({ provider, model, baseUrl, apiKey }, llmOptions, saved);
  return { standing: standingJudge(chosen, true), llm: sealed && !apiKey ? undefined : configured, configured };
}
