import { keepPreviousData, useMutation } from '@tanstack/react-query';
import type { BankComment } from '../../../contract/calls/desk.ts';
import type { Annotation } from '../../../contract/calls/reviews.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { useApi } from '../../api/queries.ts';
import { toast } from '../../ui/toast.tsx';

const SHOWN = 4;

/** The academy's reusable comments that match what a note says so far. */
export function useCommentBank({ text, kind }: Annotation) {
  const search = text.trim();
  const searchable = search.length <= LIMITS.titleCharacters;
  const { data, isError } = useApi(
    'GET /comments',
    { query: { search, limit: SHOWN } },
    { enabled: searchable, placeholderData: keepPreviousData },
  );
  const onError = (error: unknown) =>
    toast.destructive('보관함 오류', errorMessage(error, '보관함을 바꾸지 못했습니다.'));
  const saving = useMutation({
    mutationFn: () => api('POST /comments', { body: { text, kind } }),
    onSuccess: () => toast.success('보관함에 넣었습니다'),
    onError,
  });
  const puttingBack = useMutation({
    mutationFn: ({ text, kind, use_count }: BankComment) => api('POST /comments', { body: { text, kind, use_count } }),
    onError,
  });
  const removal = useMutation({
    mutationFn: ({ id }: BankComment) => api('DELETE /comments/:id', { params: { id } }),
    onSuccess: (_, comment) => toast.undoable('보관함에서 뺐습니다', () => puttingBack.mutate(comment)),
    onError,
  });
  // The count only orders the bank, so a failure is not worth an interruption.
  const counting = useMutation({ mutationFn: (id: number) => api('POST /comments/:id/use', { params: { id } }) });

  const found = (searchable && data?.items) || [];
  return {
    matches: found.filter((comment) => comment.text !== search),
    isError,
    save: search && !found.some((comment) => comment.text === search) ? () => saving.mutate() : undefined,
    remove: removal.mutate,
    countUse: counting.mutate,
  };
}
