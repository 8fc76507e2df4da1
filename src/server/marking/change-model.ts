import type { ConnectionInput, ModelInput } from '../../contract/calls/model-settings.ts';
import { isSame } from '../../contract/merge.ts';
import { MODEL_PROVIDERS } from '../../contract/model-settings.ts';
import { testConnection } from '../../marking/llm/index.ts';
import type { Connection } from '../../marking/llm/settings.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { conflict, invalidField } from '../platform/http/errors.ts';
import { type LlmSettings, withOptions } from '../platform/llm-settings.ts';
import { seal } from '../platform/secrets.ts';
import { currentJudging } from './current-judging.ts';
import { countingTokens } from './model-use.ts';
import { resumeRuns } from './runs.ts';
import { lockModelRow, readModelRow, type SavedModel, storeModelRow } from './saved-model.ts';

const SET_BY_VARIABLES =
  '언어 모델이 서버의 환경 변수(NONSUL_LLM_PROVIDER 등)로 지정되어 있어 여기서는 바꿀 수 없습니다. 서버 관리자가 그 변수를 지우면 바꿀 수 있습니다.';

/** A key that is left out is the one in force, but never for another address: that would hand it to whoever is there. */
export async function connectionFrom(
  ctx: Context,
  { provider, api_key, base_url }: ConnectionInput,
): Promise<Connection> {
  const known = MODEL_PROVIDERS[provider];
  const baseUrl = base_url.replace(/\/+$/, '') || known.baseUrl;
  if (!baseUrl) throw invalidField('base_url', '서버 주소를 입력해주세요.');
  const { llm } = await currentJudging(ctx);
  const apiKey = api_key || (llm?.provider === provider && llm.baseUrl === baseUrl ? llm.apiKey : undefined);
  if (known.needsKey && !apiKey) throw invalidField('api_key', 'API 키를 입력해주세요.');
  return { provider, baseUrl, apiKey };
}

/** The settings that saving this input would put in force, and what would be stored of it but for the key. */
export async function settingsFrom(ctx: Context, input: ModelInput) {
  const connection = await connectionFrom(ctx, input);
  const { api_key: _, ...sent } = input;
  const { sealed_key: __, ...before } = (await readModelRow(ctx.db)).saved ?? { sealed_key: null };
  // How to call one provider's model, and whether it may see photos, says nothing of another's.
  const { daily_limit = null, student_daily_limit = null, base_url } = before as Partial<SavedModel>;
  const kept = base_url === connection.baseUrl ? before : { daily_limit, student_daily_limit };
  const fields = { ...kept, ...sent, base_url: connection.baseUrl };
  return { fields, llm: withOptions({ ...connection, model: input.model }, ctx.config.judging.llmOptions, fields) };
}

/** All that a provider could refuse. */
const wireOf = ({ provider, baseUrl, apiKey, model, effort, maxOutputTokens }: LlmSettings) =>
  JSON.stringify([provider, baseUrl, apiKey, model, effort, maxOutputTokens]);

/** Answers that wait for another judge go to the one who now stands. */
async function putInForce(ctx: Context, tx: Db, version: number, saved: SavedModel | null): Promise<void> {
  await storeModelRow(tx, { version: version + 1, saved });
  await resumeRuns(ctx, tx, { isAlone: false });
}

/** Two saves are never merged, since one's address must not meet the other's key, and no history keeps an old key. */
export async function saveModel(ctx: Context, { version, ...input }: ModelInput & { version?: number | undefined }) {
  if (ctx.config.judging.llm) throw conflict(SET_BY_VARIABLES);
  const { fields, llm } = await settingsFrom(ctx, input);
  const { llm: inForce } = await currentJudging(ctx);
  if (isSame(llm, inForce)) return;
  if (!inForce || wireOf(inForce) !== wireOf(llm)) {
    const { isReachable, message } = await countingTokens(ctx, (hooks) => testConnection(llm, hooks));
    if (!isReachable) throw invalidField([], message);
  }
  const sealed_key = llm.apiKey ? await seal(ctx.config, llm.apiKey) : null;
  await ctx.db.transaction(async (tx) => {
    const row = await lockModelRow(tx);
    if (version !== undefined && version !== row.version) {
      const detail = '그사이 다른 곳에서 언어 모델 설정을 바꿨습니다. 지금 설정을 확인한 뒤 다시 저장해주세요.';
      throw conflict(detail, { version: row.version });
    }
    await putInForce(ctx, tx, row.version, { ...fields, sealed_key });
  });
}

export async function removeModel(ctx: Context): Promise<void> {
  if (ctx.config.judging.llm) throw conflict(SET_BY_VARIABLES);
  await ctx.db.transaction(async (tx) => {
    const { version, saved } = await lockModelRow(tx);
    if (saved) await putInForce(ctx, tx, version, null);
  });
}
