import { squeeze } from '../../korean/plain-text.ts';
import { promptTooLong } from './failures.ts';
import type { LlmSettings } from './settings.ts';

/** Deliberately low: tokenizers differ severalfold on Hangul, and a prompt that fits must not be refused. */
function fewestTokens(text: string): number {
  const letters = squeeze(text);
  const others = letters.replace(/[가-힣]/g, '').length;
  return Math.floor((letters.length - others) / 3 + others / 8);
}

export function checkFits(prompt: string, { contextTokens, maxOutputTokens }: LlmSettings): void {
  if (contextTokens && fewestTokens(prompt) + maxOutputTokens > contextTokens) {
    throw promptTooLong(`문제와 답안에 출력 한도를 더하면 모델의 문맥 길이(${contextTokens}토큰)를 넘습니다.`);
  }
}

/** Ollama cuts a prompt to its window without a word. The count is then too low for the text, or just fills the window. */
export function checkWasRead(prompt: string, inputTokens: number, { provider, contextTokens }: LlmSettings): void {
  if (provider !== 'compatible' || !inputTokens) return;
  const fillsWindow = contextTokens
    ? inputTokens >= contextTokens - 1
    : inputTokens >= 2047 && [inputTokens, inputTokens + 1].some((size) => Number.isInteger(Math.log2(size)));
  if (fillsWindow || inputTokens < fewestTokens(prompt)) {
    throw promptTooLong(
      `AI 서버가 문제와 답안을 ${inputTokens}토큰만 읽고 잘라 낸 것으로 보입니다(Ollama라면 OLLAMA_CONTEXT_LENGTH를 확인하세요).`,
    );
  }
}
