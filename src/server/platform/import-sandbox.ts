import type { ChildProcess } from 'node:child_process';
import { UserError } from '../../contract/errors.ts';
import { LIMITS } from '../../contract/limits.ts';
import { forkEntry } from './child-process.ts';
import { tooManyRequests } from './http/errors.ts';
import type { ParserName, ParserResults, Reply, Task } from './import-tasks.ts';
import { takingTurns } from './turns.ts';

const MB = 2 ** 20;
const SANDBOX_LIMITS = {
  fileBytes: Number(LIMITS.importedFileBytes),
  memoryBytes: 768 * MB,
  timeMs: 60_000,
  atOnce: 2,
  waiting: 6,
  replyCharacters: 10_000_000,
};
type SandboxLimits = typeof SANDBOX_LIMITS;

const SEND_LESS = '필요한 부분만 따로 저장해 올리거나, 내용을 복사해 붙여 넣어 주세요.';

function forkChild({ memoryBytes }: SandboxLimits): ChildProcess {
  return forkEntry('import-child', [], {
    execArgv: [`--max-old-space-size=${Math.ceil(memoryBytes / MB)}`],
    // A parser has no use for the server's keys, and what it prints is no part of the command's output.
    env: {},
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
  });
}

/** Settles only once the child is gone, so that its memory is free before the next one starts. */
function askChild(task: Omit<Task, 'limits'>, limits: SandboxLimits): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const child = forkChild(limits);
    let reply: Reply | undefined;
    const finish = (outcome: Reply) => {
      reply ??= outcome;
      child.kill('SIGKILL');
    };
    const timer = setTimeout(finish, limits.timeMs, {
      refusal: `파일을 읽는 데 시간이 너무 오래 걸려 멈췄습니다. ${SEND_LESS}`,
      cause: undefined,
    });
    child.on('message', finish);
    child.on('error', (error) => {
      clearTimeout(timer);
      reject(error);
    });
    child.on('exit', (code, signal) => {
      clearTimeout(timer);
      // The watchdog and V8 both end the child by a signal, which Windows reports as an exit code.
      const outOfMemory = signal !== null || process.platform === 'win32';
      const refusal = `파일을 읽는 데 메모리가 너무 많이 들어 멈췄습니다. ${SEND_LESS}`;
      resolve(reply ?? (outOfMemory ? { refusal, cause: String(signal ?? code) } : { failure: `exit code ${code}` }));
    });
    // A send fails only if the child has died, which its exit reports.
    child.send({ ...task, limits }, () => {});
  });
}

export function createSandbox(changes: Partial<SandboxLimits> = {}) {
  const limits = { ...SANDBOX_LIMITS, ...changes };
  const waitForTurn = takingTurns({
    atOnce: limits.atOnce,
    mostWaiting: limits.waiting,
    refusal: () => tooManyRequests('지금 읽고 있는 파일이 많습니다. 잠시 뒤에 다시 올려 주세요.', 10),
  });

  return async <Name extends ParserName>(
    parser: Name,
    bytes: Uint8Array,
    hint?: string,
  ): Promise<ParserResults[Name]> => {
    if (bytes.length > limits.fileBytes)
      throw new UserError(`파일이 ${limits.fileBytes / MB}MB를 넘습니다. ${SEND_LESS}`);
    const endTurn = await waitForTurn();
    const reply = await askChild({ parser, bytes, hint }, limits).finally(endTurn);
    if ('failure' in reply) throw new Error(`The ${parser} parser failed: ${reply.failure}`);
    if ('refusal' in reply) throw new UserError(reply.refusal, { cause: reply.cause });
    if (reply.json.length > limits.replyCharacters)
      throw new UserError(`파일에 담긴 내용이 너무 많습니다. ${SEND_LESS}`);
    const { json, files } = reply;
    return JSON.parse(json, files.length > 0 ? (_key, value) => files[value?.$file] ?? value : undefined);
  };
}

/** Reads a file in a process of its own. A refusal is a `UserError`, which a call answers with 422. */
export const parseInSandbox = createSandbox();
