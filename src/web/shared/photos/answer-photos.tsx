import type { AnswerPhotos as Attached, Photo } from '../../../contract/calls/photos.ts';
import { numberPins } from '../../../contract/page-marks.ts';
import { useApi } from '../../api/queries.ts';
import { formatDateTime } from '../../ui/format.ts';
import { Spinner } from '../../ui/spinner.tsx';
import { InkLayer } from './ink-layer.tsx';
import { PhotoViewer } from './photo-viewer.tsx';
import { PhotosNotLoaded } from './photos-not-loaded.tsx';
import { PinList, ReadablePin } from './pins.tsx';

export const useAnswerPhotos = (id: number) => useApi('GET /answers/:id/photos', { params: { id } });

export function TranscribedNote({ transcribed }: Pick<Attached, 'transcribed'>) {
  if (!transcribed) return null;
  return (
    <p className="text-ink-muted text-xs">
      답안의 글은 {transcribed.by_name} 선생님이 사진에서 옮겨 확정했습니다. ({formatDateTime(transcribed.at)})
    </p>
  );
}

/** A submitted answer's photos, if it has any. They are `expected` where it has no text. */
export function AnswerPhotos({ answerId, expected }: { answerId: number; expected: boolean }) {
  const { data, isError, refetch } = useAnswerPhotos(answerId);
  if (!data && !expected) return null;
  if (!data) return isError ? <PhotosNotLoaded retry={refetch} /> : <Spinner label="사진을 불러오는 중" />;
  if (data.items.length === 0) return null;
  const { strokes, pins } = data.page_marks;
  const numbered = numberPins(data.items, pins);
  const pinsOn = ({ id }: Photo) => numbered.filter(({ photo_id }) => photo_id === id);
  return (
    <div className="space-y-2 not-first:mt-6">
      <PhotoViewer
        photos={data.items}
        className="max-h-[70dvh]"
        over={(photo) => (
          <>
            <InkLayer photo={photo} strokes={strokes} />
            {pinsOn(photo).map((pin) => (
              <ReadablePin key={pin.id} pin={pin} />
            ))}
          </>
        )}
        under={(photo) => <PinList pins={pinsOn(photo)} className="px-2" />}
        actions={<p className="font-semibold text-sm">손글씨 답안 {data.items.length}장</p>}
      />
      <TranscribedNote transcribed={data.transcribed} />
    </div>
  );
}
