// A local OpenID provider that stands in for Kakao, Google and Naver. It is on `localhost` and the app on
// `127.0.0.1`, which a browser treats as two sites, and it shows a consent page that must be clicked.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { OAuth2Issuer, OAuth2Service } from 'oauth2-mock-server';
import { afterAll, beforeAll, beforeEach } from 'vitest';

function consentPage(request: URL) {
  const cancel = new URL(request.searchParams.get('redirect_uri'));
  cancel.search = `error=access_denied&state=${request.searchParams.get('state')}`;
  return `<meta charset="utf-8"><a href="/authorize${request.search}&agreed">동의</a> <a href="${cancel}">취소</a>`;
}

/** Call it before `appForThisFile`, and give that `() => provider.settings(...)`. */
export function providerForThisFile() {
  const issuer = new OAuth2Issuer();
  const service = new OAuth2Service(issuer);
  let people = 0;
  const provider = {
    service,
    /** What the next ID token says. Each test begins as a new person. */
    claims: {} as Record<string, unknown>,
    down: false,
    lastTokenRequest: undefined as Record<string, string>,
    settings: (...names: string[]) =>
      Object.fromEntries(
        names.flatMap((name) => [
          [`NONSUL_${name.toUpperCase()}_CLIENT_ID`, `${name}-id`],
          [`NONSUL_${name.toUpperCase()}_CLIENT_SECRET`, `${name}-secret`],
          [`NONSUL_${name.toUpperCase()}_ISSUER`, issuer.url],
        ]),
      ),
    /** Consents without a browser, and gives the `code` and `state` that come back. */
    async consent(authorizationUrl: string) {
      const reply = await fetch(`${authorizationUrl}&agreed`, { redirect: 'manual' });
      return Object.fromEntries(new URL(reply.headers.get('location')).searchParams);
    },
  };

  service.on('beforeTokenSigning', (token, request) => {
    Object.assign(token.payload, provider.claims);
    provider.lastTokenRequest = request.body;
  });
  const server = createServer((request, response) => {
    const url = new URL(request.url, issuer.url);
    if (provider.down) request.socket.destroy();
    else if (url.pathname !== '/authorize' || url.searchParams.has('agreed')) service.requestHandler(request, response);
    else response.setHeader('content-type', 'text/html').end(consentPage(url));
  });

  beforeAll(async () => {
    await issuer.keys.generate('RS256');
    await once(server.listen(0, '127.0.0.1'), 'listening');
    issuer.url = `http://localhost:${(server.address() as AddressInfo).port}`;
  });
  beforeEach(() => {
    Object.assign(provider, { claims: { sub: `person-${++people}` }, down: false });
  });
  afterAll(() => {
    server.close().closeAllConnections();
  });
  return provider;
}
