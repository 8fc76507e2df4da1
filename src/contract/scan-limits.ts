export const SCAN_LIMITS = {
  fileBytes: 1024 ** 3,
  photoBytes: 50 * 1024 ** 2,
  photoPixels: 120_000_000,
  heicPixels: 64_000_000,
  pagesPerFile: 1_000,
  /** Of one assessment, uploaded and not yet submitted. */
  waitingPages: 3_000,
  /** That one server process reads at once. */
  filesAtOnce: 8,
  secondsPerPage: 60,
  memoryBytes: 1.5 * 1024 ** 3,
  pagesTurnedAtOnce: 50,
  /** How long a page that was never submitted is kept. */
  keptDays: 90,
} as const;

export const FILE_TOO_LARGE = '파일이 1GB를 넘습니다. 해상도를 200dpi로 낮추거나 나누어 스캔해주세요.';
