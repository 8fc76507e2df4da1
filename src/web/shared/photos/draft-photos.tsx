import { ScanText } from 'lucide-react';
import { useState } from 'react';
import { LIMITS } from '../../../contract/limits.ts';
import { labelOfQuestion } from '../../../contract/question-heading.ts';
import { Button } from '../../ui/button.tsx';
import { PhotoStrip } from './photo-strip.tsx';
import { PhotosNotLoaded } from './photos-not-loaded.tsx';
import { TranscriptDialog } from './transcript-dialog.tsx';
import type { Photos } from './use-photos.ts';

export interface DraftPhotosProps {
  photos: Photos;
  question: { id: number; question_number: number; title: string };
  /** Whether the answer box holds any text. */
  hasText: boolean;
  readOnly?: boolean;
  onTranscript: (text: string) => void;
}

/** The photos of an answer that is still being written. */
export function DraftPhotos({
  photos: { owner, query, of, setLost },
  question,
  hasText,
  readOnly,
  onTranscript,
}: DraftPhotosProps) {
  const [transcribing, setTranscribing] = useState(false);
  const place = { ...owner, question_id: question.id };
  const photos = of(question.id);
  const canTranscribe = query.data?.can_transcribe === true && photos.length > 0;
  const transcribeButton = canTranscribe && (
    <Button variant="secondary" size="sm" icon={ScanText} onClick={() => setTranscribing(true)}>
      글로 옮기기
    </Button>
  );
  return (
    <section
      aria-label={`${labelOfQuestion(question)} 손글씨 답안`}
      className="shrink-0 space-y-2.5 rounded-lg border bg-paper p-3"
    >
      <p className="text-ink-soft text-sm">
        <strong className="mr-2 font-semibold text-ink">
          손글씨 답안 {photos.length}/{LIMITS.photosPerAnswer}장
        </strong>
        {hasText
          ? '자동 채점은 입력한 글만 읽고, 사진은 선생님이 함께 봅니다.'
          : '원고지를 쪽 순서대로 찍어 붙이세요. 사진만 내면 자동 채점 없이 선생님이 채점합니다.'}
      </p>
      {query.isError && <PhotosNotLoaded retry={query.refetch} />}
      <PhotoStrip
        place={place}
        photos={photos}
        readOnly={readOnly}
        actions={transcribeButton}
        onLost={(pages) => setLost(question.id, pages)}
      />
      <TranscriptDialog
        open={transcribing && !readOnly}
        place={place}
        photos={photos}
        canTranscribe={canTranscribe}
        consequence={`확정하면 이 글이 ${hasText ? '지금 입력한 글을 대신해 ' : ''}답안란에 들어가며, 제출하기 전까지 고칠 수 있습니다.`}
        onConfirm={onTranscript}
        onClose={() => setTranscribing(false)}
      />
    </section>
  );
}
