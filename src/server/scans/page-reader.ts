import { UserError } from '../../contract/errors.ts';
import { SCAN_LIMITS } from '../../contract/scan-limits.ts';
import { forkEntry, superviseChild } from '../platform/child-process.ts';
import { tooManyRequests } from '../platform/http/errors.ts';
import { takingTurns } from '../platform/turns.ts';
import type { PageReply, PageRequest, ReadPage } from './page-messages.ts';

const IDLE_MS = 30_000;
const TOO_HEAVY = '읽는 데 시간이나 메모리가 너무 많이 들어 멈췄습니다. 해상도를 200dpi로 낮춰 다시 스캔해주세요.';

export const tooManyFiles = () => tooManyRequests('지금 읽고 있는 파일이 많습니다. 잠시 뒤에 다시 올려주세요.', 30);

export type PageReader = ReturnType<typeof createPageReader>;

/** Reads pages in a child process, in turn, so that one teacher's photo never waits for another's whole stack. */
export function createPageReader() {
  const waitForTurn = takingTurns({ atOnce: 1, mostWaiting: SCAN_LIMITS.filesAtOnce, refusal: tooManyFiles });
  let child: ReturnType<typeof superviseChild> | undefined;
  let settle: (reply: PageReply) => void = () => {};

  function startChild() {
    // A decoder has no use for the server's keys.
    const started = forkEntry('scan-child', [], { env: {}, serialization: 'advanced' });
    started.on('message', (reply: PageReply) => settle(reply));
    return superviseChild(started, () => settle({ refusal: TOO_HEAVY }));
  }

  async function ask(request: PageRequest): Promise<ReadPage> {
    const asked = child?.isRunning() ? child : startChild();
    child = asked;
    const reply = await new Promise<PageReply>((resolve) => {
      settle = resolve;
      asked.expectReplyWithin(SCAN_LIMITS.secondsPerPage * 1000);
      asked.send(request);
    });
    asked.stopIfIdleFor(IDLE_MS);
    if ('page' in reply) return reply.page;
    if ('refusal' in reply) throw new UserError(reply.refusal);
    // A decoder that has failed may have left its memory in any state.
    await asked.stop();
    throw new Error(`Reading a page failed: ${reply.failure}`);
  }

  return {
    /** Refuses with a `UserError`. */
    async read(request: PageRequest): Promise<ReadPage> {
      const endTurn = await waitForTurn();
      return ask(request).finally(endTurn);
    },
    close: async () => child?.stop(),
  };
}
