import { Images, ScanText } from 'lucide-react';
import { useState } from 'react';
import type { Review } from '../../../contract/calls/reviews.ts';
import { api } from '../../api/client.ts';
import { TranscribedNote, useAnswerPhotos } from '../../shared/photos/answer-photos.tsx';
import { PhotoStrip } from '../../shared/photos/photo-strip.tsx';
import { PhotosNotLoaded } from '../../shared/photos/photos-not-loaded.tsx';
import { TranscriptDialog } from '../../shared/photos/transcript-dialog.tsx';
import { Button } from '../../ui/button.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { CountedLength } from './counted-length.tsx';
import { PagePen } from './page-pen/page-pen.tsx';
import type { ReviewEditor } from './use-review-editor.ts';

/** A submitted answer's photos as its teacher writes on them, adds to them and has them turned into text. */
export function DeskPhotos({ review, editor, active }: { review: Review; editor: ReviewEditor; active: boolean }) {
  const { answer_id: id, assessment_id, student_id, question_id } = review;
  const { data, isError, refetch } = useAnswerPhotos(id);
  const [managing, setManaging] = useState(false);
  const [transcribing, setTranscribing] = useState(false);
  if (!data) return isError ? <PhotosNotLoaded retry={refetch} /> : <Spinner label="사진을 불러오는 중" />;

  const place = { assessment_id, student_id, question_id };
  const photos = data.items;
  const showsStrip = managing || photos.length === 0;
  const actions = (
    <>
      {review.answer_content === '' && (
        <Button variant="secondary" size="sm" icon={ScanText} onClick={() => setTranscribing(true)}>
          글로 옮기기
        </Button>
      )}
      <Button variant="ghost" size="sm" icon={Images} aria-expanded={managing} onClick={() => setManaging(!managing)}>
        사진 {photos.length}장 관리
      </Button>
    </>
  );
  return (
    <div className="flex h-full min-h-0 flex-col gap-2">
      {photos.length === 0 && <p className="text-ink-muted text-sm">이 답안에는 원고지 사진이 없습니다.</p>}
      <div hidden={!showsStrip} onChangeCapture={() => setManaging(true)}>
        <PhotoStrip place={place} photos={photos} canRemove={(photo) => photo.added_by_name !== null} />
      </div>
      {photos.length > 0 && <PagePen photos={photos} editor={editor} active={active} actions={actions} />}
      {review.answer_content === '' && <CountedLength photos={photos} editor={editor} />}
      <TranscribedNote transcribed={data.transcribed} />
      <TranscriptDialog
        open={transcribing}
        place={place}
        photos={photos}
        canTranscribe={data.can_transcribe}
        consequence="확정하면 이 글이 답안이 되어 자동 채점이 시작되고, 옮긴 선생님의 이름이 남습니다. 확정한 뒤에는 고칠 수 없습니다."
        onConfirm={(content) => api('POST /answers/:id/transcript', { params: { id }, body: { content } })}
        onClose={() => setTranscribing(false)}
      />
    </div>
  );
}
