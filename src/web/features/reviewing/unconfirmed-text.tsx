import { type ReactNode, useState } from 'react';
import type { Photo } from '../../../contract/calls/photos.ts';
import type { Review } from '../../../contract/calls/reviews.ts';
import { api } from '../../api/client.ts';
import { PhotoViewer } from '../../shared/photos/photo-viewer.tsx';
import { TranscriptDialog } from '../../shared/photos/transcript-dialog.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';

interface UnconfirmedTextProps {
  review: Review;
  photos: readonly Photo[];
  /** The text. */
  children: ReactNode;
}

/** The pages beside a text that a model read in them, with the way to correct it. */
export function UnconfirmedText({ review, photos, children }: UnconfirmedTextProps) {
  const { answer_id: id, assessment_id, student_id, question_id } = review;
  const [isCorrecting, setCorrecting] = useState(false);
  return (
    <>
      <Alert
        tone="warning"
        className="mx-3 mt-3 shrink-0 py-1.5!"
        action={
          <Button variant="secondary" size="sm" onClick={() => setCorrecting(true)}>
            글 고치기
          </Button>
        }
      >
        AI가 사진에서 읽은 미확인 글입니다. 검수를 마치면 이대로 확정되어 학생에게 보입니다.
      </Alert>
      <div className="flex min-h-0 flex-1 max-xl:flex-col">
        <PhotoViewer photos={photos} className="p-3 max-xl:h-[40dvh] max-xl:shrink-0 xl:flex-1 xl:pr-0" />
        <div className="flex min-h-0 min-w-0 flex-1 flex-col">{children}</div>
      </div>
      <TranscriptDialog
        open={isCorrecting}
        place={{ assessment_id, student_id, question_id }}
        photos={photos}
        proposed={review.answer_content}
        canTranscribe={false}
        consequence="글을 고쳐 확정하면 다시 자동 채점합니다. 확정한 뒤에는 고칠 수 없습니다."
        onConfirm={(content) => api('POST /answers/:id/transcript', { params: { id }, body: { content } })}
        onClose={() => setCorrecting(false)}
      />
    </>
  );
}
