import { useIsMutating } from '@tanstack/react-query';
import { useState } from 'react';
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
  const [lostByQuestion, setLost] = useState<Record<number, string[]>>({});
  return {
    owner,
    query,
    of,
    changing: useIsMutating({ mutationKey: PHOTO_CHANGE }) > 0,
    /** The pages of each question's last upload that were not stored, each with the reason. */
    lost: Object.values(lostByQuestion).flat(),
    setLost: (questionId: number, pages: string[]) => setLost((lost) => ({ ...lost, [questionId]: pages })),
  };
}
