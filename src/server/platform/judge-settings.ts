import { UserError } from '../../contract/errors.ts';
import { judgeKind } from '../../contract/evaluation.ts';
import { readLlmSettings } from './llm-settings.ts';
import { readReaderSettings } from './reader-settings.ts';
import { type Environment, settingsReader } from './settings-reader.ts';

/** The one place that chooses the judge whose result stands, for the server and the commands alike. */
export function readJudgeSettings(env: Environment) {
  const llm = readLlmSettings(env);
  const standing = settingsReader(env).choice('NONSUL_JUDGE', judgeKind.options) ?? (llm ? 'llm' : 'reader');
  if (standing === 'llm' && !llm) {
    throw new UserError('AI 채점(llm)을 쓰려면 설정 NONSUL_LLM_PROVIDER와 NONSUL_LLM_MODEL을 지정해주세요.');
  }
  return { standing, llm, reader: readReaderSettings(env) };
}

export type JudgeSettings = ReturnType<typeof readJudgeSettings>;
