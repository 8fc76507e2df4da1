import { createHash } from 'node:crypto';
import type { Db } from '../db/database.ts';

export const hashOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

/** Images by their hash. One is kept while a foreign key names it: see `imageColumn`. */
export interface ImageStore {
  /** Stores the images, then runs a transaction whose rows may name them. They cannot be erased in between. */
  transaction<Result>(added: Uint8Array[], work: (tx: Db) => Promise<Result>): Promise<Result>;
  /** Not from inside a transaction. */
  read(hash: string): Promise<Uint8Array>;
  /** Erases the images that no row names. */
  eraseUnused(): Promise<void>;
  /** The same, and also what a crash, a restore or a failed transaction has left. */
  sweep(): Promise<void>;
}

declare module '../context.ts' {
  interface Context {
    images: ImageStore;
  }
}

export const IMAGE_LOST = '이미지가 서버에 없습니다. 지워졌거나 데이터 폴더에서 파일이 빠졌습니다.';

/** In one order, so that two transactions with the same images cannot deadlock. */
export const byHash = (added: Uint8Array[]) =>
  added.map((bytes) => ({ hash: hashOf(bytes), bytes })).sort((a, b) => a.hash.localeCompare(b.hash));
