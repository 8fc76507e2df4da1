import type { PhotoOwner } from '../../../contract/calls/photos.ts';
import { queryClient, useApi } from '../../api/queries.ts';

/** The `mutationKey` of every upload and removal. */
export const PHOTO_CHANGE = ['photo-change'];

export const isChangingPhotos = () => queryClient.isMutating({ mutationKey: PHOTO_CHANGE }) > 0;

export type Photos = ReturnType<typeof usePhotos>;

/** The photos of the answers being written. `owner` is null until it is known whose they are. */
export function usePhotos(owner: PhotoOwner | null) {
  const query = useApi('GET /photos', { query: owner ?? {} }, { enabled: owner !== null });
  const of = (questionId: number) => query.data?.items.filter((photo) => photo.question_id === questionId) ?? [];
  return { owner, query, of };
}
