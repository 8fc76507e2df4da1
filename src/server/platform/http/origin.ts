import type { FastifyRequest } from 'fastify';
import type { Config } from '../config.ts';

export const FOREIGN_WRITE =
  '다른 사이트에서 보낸 요청은 처리하지 않습니다. 이 사이트에서 보낸 것이라면, 운영자가 NONSUL_PUBLIC_URL을 브라우저에 입력하는 주소로 설정해야 합니다.';

/** Without the scheme's default port, as a browser writes it. */
const originOf = (address: string) => (URL.canParse(address) ? new URL(address).origin : undefined);

function isOwnOrigin({ publicUrl }: Config, request: FastifyRequest, origin: string): boolean {
  const publicOrigin = publicUrl && originOf(publicUrl);
  if (origin === publicOrigin) return true;
  // A proxy may end TLS without saying so.
  if (origin === originOf(`https://${request.host}`)) return true;
  const isHttpsSite = request.protocol === 'https' || publicOrigin === origin.replace('http:', 'https:');
  return !isHttpsSite && origin === originOf(`http://${request.host}`);
}

/**
 * Whether a page of another site made the browser send this write. A program sends neither header.
 * Browsers send `Sec-Fetch-Site` only over HTTPS or to localhost, and it holds whatever a proxy does to `Host`.
 */
export function isForeignWrite(config: Config, request: FastifyRequest): boolean {
  if (request.method === 'GET' || request.method === 'HEAD') return false;
  const { origin, 'sec-fetch-site': site } = request.headers;
  if (origin === 'null' || site === 'cross-site' || site === 'same-site') return true;
  return origin !== undefined && site !== 'same-origin' && !isOwnOrigin(config, request, origin);
}
