/** The reader cannot run here for now. The message says why and what to do. */
export class ReaderUnavailable extends Error {
  override readonly name = 'ReaderUnavailable';
}

/** The reader's process ended in the middle of a call. The next call starts another, so a retry is worthwhile. */
export class ReaderCrashed extends Error {
  override readonly name = 'ReaderCrashed';

  constructor(cause: string) {
    super(`독해 모델이 답안을 읽다가 멈췄습니다(${cause}).`);
  }
}
