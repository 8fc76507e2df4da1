import type { ScannedPage } from '../../scanning/read-page.ts';

export interface PageRequest {
  path: string;
  number: number;
}

export interface ReadPage extends Omit<ScannedPage, 'picture'> {
  pageCount: number;
  bytes: Uint8Array;
  width: number;
  height: number;
}

export type PageReply = { page: ReadPage } | { refusal: string } | { failure: string };
