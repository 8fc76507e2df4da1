import { clsx } from 'clsx';
import { CircleAlert, CloudCheck, CloudOff, CloudUpload, HardDrive, type LucideIcon } from 'lucide-react';
import { TONES, type Tone } from '../../ui/tone.ts';
import type { SaveStatus } from './autosave.ts';

const MARKS: Record<SaveStatus, { label: string; tone: Tone; icon: LucideIcon } | null> = {
  untouched: null,
  saved: { label: '저장됨', tone: 'success', icon: CloudCheck },
  device: { label: '이 기기에 보관됨', tone: 'neutral', icon: HardDrive },
  saving: { label: '저장 중', tone: 'neutral', icon: CloudUpload },
  offline: { label: '오프라인', tone: 'warning', icon: CloudOff },
  late: { label: '제출 안 됨', tone: 'warning', icon: CircleAlert },
  failed: { label: '저장 안 됨', tone: 'danger', icon: CircleAlert },
  conflict: { label: '확인 필요', tone: 'warning', icon: CircleAlert },
};

/** Where the text is. 저장됨 means that the server has answered for every character on screen. */
export function SaveMark({ status, compact }: { status: SaveStatus; compact?: boolean }) {
  const mark = MARKS[status];
  return (
    <span
      role="status"
      aria-label="저장 상태"
      // Ordinary saves come every few seconds, and would talk over the typing.
      aria-live={status === 'saved' || status === 'saving' ? 'off' : 'polite'}
      className={clsx(
        'inline-flex shrink-0 items-center gap-1 font-medium text-xs',
        compact && 'max-sm:flex-col max-sm:gap-0 max-sm:text-[0.6875rem]',
        mark && TONES[mark.tone].text,
      )}
    >
      {mark && <mark.icon aria-hidden className="size-4" />}
      {mark?.label}
    </span>
  );
}
