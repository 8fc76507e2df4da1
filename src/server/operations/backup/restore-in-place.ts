// Restoring from the settings page. A restore needs the database to itself, so the server stops, restores as the
// command does, and starts again, all in one process. Meanwhile a stand-in on its port says how far the restore is.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { API_BASE } from '../../../contract/api.ts';
import type { RestoreProgress } from '../../../contract/restoring.ts';
import type { Config } from '../../platform/config.ts';
import { conflict } from '../../platform/http/errors.ts';
import { hostToListenOn } from '../../platform/http/network.ts';
import { randomToken } from '../../platform/tokens.ts';
import { describeFailure } from './failures.ts';
import { restore } from './restore.ts';

const RESTORING = '백업을 복원하는 중입니다. 잠시 후 다시 시도해주세요.';

interface Outcome {
  state: 'running' | 'done' | 'failed';
  failure: string | null;
}

export interface Restorer {
  /** Gives the restore's id at once. */
  begin(file: string): string;
  outcomeOf(id: string): Outcome | undefined;
}

declare module '../../platform/context.ts' {
  interface Context {
    /** A worker has none. */
    restorer?: Restorer;
  }
}

/** Stops the server, does the work with its settings, and starts it again. */
export type Restart = (whileStopped: (config: Config) => Promise<void>) => void;

async function restoreBehindStandIn(config: Config, file: string): Promise<void> {
  let progress: RestoreProgress = { step: 'check', share: 0 };
  const standIn = createServer((request, response) => {
    const isCall = request.url?.startsWith(API_BASE);
    const type = `${isCall ? 'application/json' : 'text/plain'}; charset=utf-8`;
    response.writeHead(503, { 'content-type': type, 'retry-after': '5', refresh: '5', connection: 'close' });
    response.end(isCall ? JSON.stringify({ detail: RESTORING, progress }) : RESTORING);
  });
  await once(standIn.listen(config.port, hostToListenOn(config)), 'listening');
  try {
    await restore(config, file, { replace: true, progressOf: (step) => (share) => (progress = { step, share }) });
  } finally {
    standIn.close().closeAllConnections();
  }
}

export function createRestorer(restart: Restart): Restorer {
  const outcomes = new Map<string, Outcome>();
  return {
    outcomeOf: (id) => outcomes.get(id),
    begin(file) {
      if ([...outcomes.values()].some(({ state }) => state === 'running')) throw conflict(RESTORING);
      const id = randomToken();
      outcomes.set(id, { state: 'running', failure: null });
      restart(async (config) => {
        const failure = await restoreBehindStandIn(config, file).then(() => null, describeFailure);
        outcomes.set(id, { state: failure ? 'failed' : 'done', failure });
      });
      return id;
    },
  };
}
