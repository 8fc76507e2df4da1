import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { PhotoPlace } from '../../../contract/calls/photos.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { api } from '../../api/client.ts';
import { ApiError, errorMessage } from '../../api/errors.ts';
import { queryClient } from '../../api/queries.ts';
import { PHOTO_CHANGE } from './use-photos.ts';

const refreshLists = () =>
  Promise.all(
    ['GET /photos', 'GET /answers/:id/photos'].map((key) => queryClient.invalidateQueries({ queryKey: [key] })),
  );

/** Returns why it failed, if it did. */
async function upload(place: PhotoPlace, file: File): Promise<string | null> {
  if (file.size > LIMITS.photoBytes) return `사진 한 장은 ${LIMITS.photoBytes / 1024 ** 2}MB까지 올릴 수 있습니다.`;
  try {
    await api('POST /photos', { query: place, file });
    return null;
  } catch (error) {
    return (error instanceof ApiError && error.problems[0]?.msg) || errorMessage(error, '사진을 올리지 못했습니다.');
  }
}

/** Uploads go one by one, so that the pages keep their order and one bad file stops no other. */
export function usePhotoChanges(place: PhotoPlace) {
  const [sent, setSent] = useState(0);
  const [failures, setFailures] = useState<string[]>([]);
  const adding = useMutation({
    mutationKey: PHOTO_CHANGE,
    async mutationFn(files: File[]) {
      setFailures([]);
      for (const [index, file] of files.entries()) {
        setSent(index);
        const failure = await upload(place, file);
        if (failure) setFailures((earlier) => [...earlier, `${file.name}: ${failure}`]);
        await refreshLists();
      }
    },
  });
  const removing = useMutation({
    mutationKey: PHOTO_CHANGE,
    mutationFn: (id: number) => api('DELETE /photos/:id', { params: { id } }).finally(refreshLists),
    onMutate: () => setFailures([]),
    onError: (error) => setFailures([errorMessage(error, '사진을 지우지 못했습니다.')]),
  });
  return {
    add: adding.mutate,
    remove: removing.mutate,
    progress: adding.isPending ? { sent, total: adding.variables.length } : null,
    failures,
  };
}
