import type { Judge } from '../judge.ts';
import { maskerFor } from './masking.ts';
import { buildPrompt } from './prompt.ts';
import { readReply } from './read-reply.ts';
import { shapeFor } from './reply-shape.ts';
import { requestJson } from './request.ts';
import type { LlmSettings } from './settings.ts';

/** Each `assess` makes one request. Whether to try again is the caller's to ask of `retryDelaySeconds`. */
export function createLlmJudge(settings: LlmSettings): Judge {
  return {
    info: { kind: 'llm', version: '1', model: settings.model },
    async assess(task) {
      const mask = maskerFor(task.privateWords);
      return readReply(await requestJson(settings, buildPrompt(task, mask), shapeFor(task), task), task, mask);
    },
  };
}
