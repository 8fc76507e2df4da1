import { type JudgeKind, judgeKind } from '../../contract/evaluation.ts';
import { readLlmOptions, readLlmSettings } from './llm-settings.ts';
import { readReaderSettings } from './reader-settings.ts';
import { type Environment, settingsReader } from './settings-reader.ts';

/** The judge whose result stands. Where `llm` is chosen before any model is set up, the rules mark meanwhile. */
export function standingJudge(chosen: JudgeKind | undefined, hasModel: boolean): JudgeKind {
  if (chosen === 'llm') return hasModel ? 'llm' : 'rules';
  return chosen ?? (hasModel ? 'llm' : 'reader');
}

/** What the variables say. A server adds the model of its settings page: see `currentJudging`. */
export function readJudgeSettings(env: Environment) {
  const llm = readLlmSettings(env);
  const chosen = settingsReader(env).choice('NONSUL_JUDGE', judgeKind.options);
  const standing = standingJudge(chosen, llm !== undefined);
  return { chosen, standing, llm, llmOptions: readLlmOptions(env), reader: readReaderSettings(env) };
}

export type JudgeSettings = ReturnType<typeof readJudgeSettings>;
