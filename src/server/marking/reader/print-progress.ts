import { megabytes } from './model.ts';
import type { StatusListener } from './reader.ts';

/** A terminal redraws one line; a log gets a line every tenth. Failures are left to whoever called `prepare`. */
export function printProgress(stream: { isTTY?: boolean; write(text: string): unknown }): StatusListener {
  const step = stream.isTTY ? 1 : 10;
  /** Null while nothing is being downloaded. */
  let shownPercent: number | null = null;

  return ({ state, receivedBytes, totalBytes }, folder) => {
    if (state !== 'downloading') {
      if (shownPercent === null) return;
      shownPercent = null;
      if (stream.isTTY) stream.write('\n');
      if (state === 'ready') stream.write('독해 모델을 모두 내려받았습니다.\n');
      return;
    }
    if (shownPercent === null) {
      stream.write(
        `채점에 쓸 독해 모델(${megabytes(totalBytes)})을 내려받습니다. 저장 위치: ${folder}\n` +
          '독해 모델 없이 쓰려면 NONSUL_JUDGE=rules로 설정하세요.\n',
      );
    }
    const percent = Math.floor((100 * receivedBytes) / totalBytes / step) * step;
    if (percent === shownPercent) return;
    shownPercent = percent;
    const line = `독해 모델 내려받는 중: ${percent}% (${megabytes(receivedBytes)} / ${megabytes(totalBytes)})`;
    stream.write(stream.isTTY ? `\r${line}\x1b[K` : `${line}\n`);
  };
}
