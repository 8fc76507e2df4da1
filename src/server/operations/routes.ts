import type { FastifyRequest } from 'fastify';
import { isLocalAddress } from '../../contract/local-address.ts';
import { userView } from '../people/user-views.ts';
import { changeComputerSettings } from '../platform/computer-settings.ts';
import type { Config } from '../platform/config.ts';
import { publicAddress } from '../platform/http/address.ts';
import { conflict, invalidField } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { isOpenToNetwork, networkAddresses, networkUrl } from '../platform/http/network.ts';
import { startSession } from '../platform/sessions.ts';
import { backupHandlers } from './backup/routes.ts';
import { readFirstSteps } from './setup/first-steps.ts';
import { describeSetup, finishSetup } from './setup/setup-link.ts';
import { serverWarnings } from './warnings.ts';

function networkState(config: Config, request: FastifyRequest) {
  const { server } = request.server;
  if (config.hasNetworkSwitch) {
    const url = networkUrl(config, server) ?? null;
    return { switchable: true, open: isOpenToNetwork(server), url, addresses: networkAddresses() };
  }
  const url = publicAddress(config, request);
  const open = !isLocalAddress(url);
  return { switchable: false, open, url: open ? url : null, addresses: [] };
}

export const operationHandlers = {
  ...backupHandlers,
  ...defineHandlers({
    'GET /warnings': async (_request, ctx) => ({ warnings: serverWarnings(ctx) }),

    'GET /settings/network': async ({ http }, { config }) => networkState(config, http.request),

    'PUT /settings/network': async ({ body: { open, address }, http: { request } }, { config }) => {
      if (!config.hasNetworkSwitch)
        throw conflict('접속 주소는 서버의 설정으로 정해져 있어 여기에서 바꿀 수 없습니다.');
      if (address && !networkAddresses().some((own) => own.address === address)) {
        throw invalidField([], `${address}은(는) 지금 이 컴퓨터의 주소가 아닙니다.`);
      }
      await request.server.switchNetwork(open).catch(({ code }: NodeJS.ErrnoException) => {
        throw conflict(`네트워크에 포트를 열 수 없습니다(${code}). 다른 프로그램이 같은 포트를 쓰는지 확인해주세요.`);
      });
      await changeComputerSettings(config.dataDir, {
        openToNetwork: open,
        ...(address && { networkAddress: address }),
      });
      return networkState(config, request);
    },

    'GET /first-steps': async ({ http }, { db, config }) => {
      const { switchable, open } = networkState(config, http.request);
      return { ...(await readFirstSteps(db)), network: switchable ? open : null };
    },

    'GET /setup/:code': ({ params }, { db }) => describeSetup(db, params.code),

    'POST /setup/:code': async ({ params, body, http }, ctx) => {
      const owner = await finishSetup(ctx.db, params.code, body);
      await startSession(ctx, http, owner.id);
      return userView(owner);
    },
  }),
};
