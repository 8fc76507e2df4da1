import type { AnnotationKind } from '../../../contract/teacher-marks.ts';
import type { Db } from '../../platform/db/database.ts';
import { bankComments } from '../../platform/db/schema/desk.ts';
import { sha256 } from '../../platform/tokens.ts';
import { STARTER_COMMENTS, STARTER_PRAISE } from './starters.ts';

export const bankRow = (kind: AnnotationKind, text: string) => ({ kind, text, hash: sha256(`${kind} ${text}`) });

export async function addStarterComments(tx: Db): Promise<void> {
  await tx
    .insert(bankComments)
    .values([
      ...STARTER_COMMENTS.map((text) => bankRow('comment', text)),
      ...STARTER_PRAISE.map((text) => bankRow('praise', text)),
    ]);
}
