import { finished } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Call } from '../../../contract/call.ts';
import { calls } from '../../../contract/calls.ts';
import { LIMITS } from '../../../contract/limits.ts';
import type { Context } from '../context.ts';
import { findActor } from '../sessions.ts';
import { countUse } from '../throttle.ts';
import { takingTurns } from '../turns.ts';
import { tooManyRequests } from './errors.ts';
import { hasDailyAllowances } from './policy.ts';

const HOUR_SECONDS = 60 * 60;

const PRACTICE = { name: 'practice', what: '연습 시작과 제출은', perDay: LIMITS.practiceCallsPerStudentDay };
const PHOTOS = { name: 'photos', what: '사진 올리기는', perDay: LIMITS.uploadsPerStudentDay };

/**
 * The calls by which a student could take storage or processor time without end. Saving and submitting
 * in the exam room are never here: an attempt bounds what they store.
 */
const ALLOWANCES = new Map<Call, { name: string; what: string; perDay: number }>([
  [calls['POST /assessments'], PRACTICE],
  [calls['POST /submissions'], PRACTICE],
  [calls['POST /answers/:id/rewrite'], PRACTICE],
  [calls['POST /photos'], PHOTOS],
]);

/** Call it before the routes are added. A route that needs no limit gets no hook. */
export function limitCalls(app: FastifyInstance, ctx: Context): void {
  const waitToUpload = takingTurns({
    atOnce: LIMITS.uploadsAtOnce,
    mostWaiting: 100,
    refusal: () => tooManyRequests('올리는 중인 파일이 너무 많습니다. 잠시 후 다시 시도해주세요.', 10),
  });

  const waitToReadResult = takingTurns({
    atOnce: 1,
    mostWaiting: 10_000,
    refusal: () => tooManyRequests('결과를 보는 사람이 너무 많습니다. 잠시 후 다시 시도해주세요.', 10),
  });

  /** Before the body is read, so that an upload that waits or is refused takes no memory. */
  async function admit(call: Call, request: FastifyRequest, reply: FastifyReply) {
    const actor = await findActor(ctx, request);
    const allowance = ALLOWANCES.get(call);
    if (allowance && actor && hasDailyAllowances(actor)) {
      const { name, what, perDay } = allowance;
      const { count, secondsLeft } = await countUse(ctx.db, `${name}:${actor.id}`, 24 * HOUR_SECONDS, ctx.now());
      if (count > perDay) {
        const hours = Math.ceil(secondsLeft / HOUR_SECONDS);
        throw tooManyRequests(
          `${what} 하루 ${perDay}번까지 할 수 있습니다. ${hours}시간 뒤에 다시 시도해주세요.`,
          secondsLeft,
        );
      }
    }
    if (call.upload) finished(reply.raw, await waitToUpload(String(actor?.id)));
  }

  app.addHook('onRoute', (route) => {
    const { call } = route.config as { call: Call };
    if (call.access === 'public') route.bodyLimit = LIMITS.visitorBodyBytes;
    if (call.upload || ALLOWANCES.has(call)) route.preParsing = (request, reply) => admit(call, request, reply);
    if (!call.takesTurns) return;
    // The turn ends with the handler, not the reply, so that a slow connection holds none.
    const { handler } = route;
    route.handler = async function (request, reply) {
      const endTurn = await waitToReadResult();
      try {
        return await handler.call(this, request, reply);
      } finally {
        endTurn();
      }
    };
  });
}
