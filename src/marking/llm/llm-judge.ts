import type { Judge } from '../judge.ts';
import { maskerFor } from './masking.ts';
import { buildPrompt } from './prompt.ts';
import { imageIdsOf, type QuestionImages } from './question-text.ts';
import { readReply } from './read-reply.ts';
import { shapeFor } from './reply-shape.ts';
import { requestJson } from './request.ts';
import type { LlmSettings } from './settings.ts';

const UNSEEN = '문제에 실린 그림은 보지 못하고 채점했습니다.';

/** `images` are sent with the question. Whether to try a failure again is the caller's to ask of `retryDelaySeconds`. */
export function createLlmJudge(settings: LlmSettings, images: QuestionImages = new Map()): Judge {
  return {
    info: { kind: 'llm', version: '2', model: settings.model },
    async assess(task) {
      const prompt = buildPrompt(task, maskerFor(task.privateWords), images);
      const shape = shapeFor(task.question, settings.provider === 'compatible');
      const outcome = readReply(await requestJson(settings, prompt, shape, task), task);
      const sawAll = imageIdsOf(task.question).every((id) => images.has(id));
      return sawAll ? outcome : { ...outcome, doubts: [...outcome.doubts, UNSEEN] };
    },
  };
}
