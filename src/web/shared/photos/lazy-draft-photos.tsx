import { Suspense } from 'react';
import { Alert } from '../../ui/alert.tsx';
import { lazyOr } from '../../ui/lazy-or.ts';
import { Spinner } from '../../ui/spinner.tsx';
import type { DraftPhotosProps } from './draft-photos.tsx';

const NotLoaded = () => (
  <Alert tone="warning">사진 기능을 불러오지 못했습니다. 인터넷에 연결된 뒤 새로 고쳐주세요.</Alert>
);

const DraftPhotos = lazyOr(async () => (await import('./draft-photos.tsx')).DraftPhotos, NotLoaded);

export function LazyDraftPhotos(props: DraftPhotosProps) {
  return (
    <Suspense fallback={<Spinner label="사진 기능을 불러오는 중" />}>
      <DraftPhotos {...props} />
    </Suspense>
  );
}
