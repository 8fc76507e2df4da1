import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { Photo, PhotoPlace } from '../../../contract/calls/photos.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { api } from '../../api/client.ts';
import { ApiError, errorMessage } from '../../api/errors.ts';
import { queryClient } from '../../api/queries.ts';
import { PHOTO_CHANGE } from './use-photos.ts';

/** A browser opens six connections to a server, and the autosave needs one. */
const UPLOADS_AT_ONCE = 5;

const refreshLists = () =>
  Promise.all(
    ['GET /photos', 'GET /answers/:id/photos'].map((key) => queryClient.invalidateQueries({ queryKey: [key] })),
  );

/** Returns why it failed, if it did. */
async function upload(query: PhotoPlace & { position: number }, file: File): Promise<string | null> {
  if (file.size > LIMITS.photoBytes) return `사진 한 장은 ${LIMITS.photoBytes / 1024 ** 2}MB까지 올릴 수 있습니다.`;
  try {
    await api('POST /photos', { query, file });
    return null;
  } catch (error) {
    return (error instanceof ApiError && error.problems[0]?.msg) || errorMessage(error, '사진을 올리지 못했습니다.');
  }
}

/** Pages go side by side, since each counts by when it began to arrive. `onLost` hears of those that were not stored. */
export function usePhotoChanges(place: PhotoPlace, attached: readonly Photo[], onLost?: (pages: string[]) => void) {
  const [sent, setSent] = useState(0);
  const [failures, setFailures] = useState<string[]>([]);
  const adding = useMutation({
    mutationKey: PHOTO_CHANGE,
    async mutationFn(files: File[]) {
      const lost: string[] = [];
      const report = () => {
        setFailures([...lost]);
        onLost?.([...lost]);
      };
      const room = LIMITS.photosPerAnswer - attached.length;
      const tooMany = `한 답안에는 사진을 ${LIMITS.photosPerAnswer}장까지 붙일 수 있습니다.`;
      const firstPosition = (attached.at(-1)?.position ?? 0) + 1;
      const waiting = files.entries();
      async function sendWaiting() {
        for (const [index, file] of waiting) {
          const failure = index < room ? await upload({ ...place, position: firstPosition + index }, file) : tooMany;
          if (failure) lost.push(`${file.name}: ${failure}`);
          setSent((count) => count + 1);
          report();
        }
      }
      setSent(0);
      report();
      await Promise.all(Array.from({ length: UPLOADS_AT_ONCE }, sendWaiting));
      await refreshLists();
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
