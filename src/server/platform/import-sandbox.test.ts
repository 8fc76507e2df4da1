import { expect, test } from 'vitest';
import { createSandbox } from './import-sandbox.ts';

const TEXT = Buffer.from('짧은 글');

test('a file that takes too long is stopped', async () => {
  await expect(createSandbox({ timeMs: 1 })('paper', TEXT)).rejects.toThrow('시간이 너무 오래');
});

test('memory outside the heap counts towards the limit', async () => {
  const parse = createSandbox({ memoryBytes: 64 * 2 ** 20 });
  await expect(parse('paper', Buffer.alloc(29 * 2 ** 20, 1))).rejects.toThrow('메모리가 너무 많이');
});

test('files wait their turn, and one beyond the queue is refused at once', async () => {
  const parse = createSandbox({ atOnce: 1, waiting: 1 });
  const ended = [];
  await Promise.all([
    parse('paper', Buffer.alloc(0)).catch((error) => ended.push(error.name)),
    parse('paper', TEXT).then((draft) => ended.push(draft.source_text)),
    parse('paper', TEXT).catch((error) => ended.push(error.status)),
  ]);
  expect(ended).toEqual([429, 'UserError', '짧은 글']);
});
