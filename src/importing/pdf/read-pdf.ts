import { UserError } from '../../contract/errors.ts';
import type { SourceDocument } from '../paper/source.ts';

export function readPdf(_bytes: Uint8Array): Promise<SourceDocument> {
  return Promise.reject(new UserError('PDF는 아직 읽을 수 없습니다. 본문을 복사해 붙여 넣어 주세요.'));
}
