import type { HostedModel } from '../../contract/calls/site.ts';
import { isHosted, MODEL_PROVIDERS } from '../../contract/model-settings.ts';
import type { LlmSettings } from '../platform/llm-settings.ts';
import type { Judging } from './current-judging.ts';

/** What may be shown of a language model's settings. */
export const describeModel = ({ provider, model, baseUrl }: LlmSettings) => ({
  provider: MODEL_PROVIDERS[provider].name,
  model,
  host: new URL(baseUrl).host,
  hosted: isHosted(baseUrl),
});

const ifHosted = (llm: LlmSettings) => (isHosted(llm.baseUrl) ? describeModel(llm) : undefined);

/** The model to which answers are sent, if they leave this machine. */
export const hostedModel = ({ standing, configured }: Judging): HostedModel | null =>
  (standing === 'llm' && configured && ifHosted(configured)) || null;

/** The same for photos, which go to the model whichever judge stands. */
export const hostedPhotoModel = ({ configured }: Judging): HostedModel | undefined =>
  configured?.vision ? ifHosted(configured) : undefined;
