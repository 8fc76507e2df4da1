// What the browser needs to know about uploading and restoring a backup, without the calls' schemas.

/** Typed to confirm a restore. */
export const RESTORE_WORD = '복원';

export const BACKUP_LIMITS = {
  uploadBytes: 50e9,
  /** Within what a proxy that passes photos lets through. */
  pieceBytes: 8 * 2 ** 20,
  folderCharacters: 500,
} as const;

export const RESTORE_STEPS = { check: '파일 검사 중', keep: '지금의 데이터 백업 중', load: '복원 중' } as const;

/** Beside `detail` in the 503 that every call gets during a restore. */
export interface RestoreProgress {
  step: keyof typeof RESTORE_STEPS;
  /** Of that step, from 0 to 1. */
  share: number;
}
