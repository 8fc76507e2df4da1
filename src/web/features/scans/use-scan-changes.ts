import { useMutation } from '@tanstack/react-query';
import type { ScanPage, Scans, SettledPage } from '../../../contract/calls/scans.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { queryClient } from '../../api/queries.ts';
import { toast } from '../../ui/toast.tsx';
import { seen } from './arrange.ts';

/** A change whose reply is the new list, which is shown at once, so that the next key meets the next page. */
function useScanChange<Input>(id: number, failure: string, mutationFn: (input: Input) => Promise<Scans>) {
  const queryKey = ['GET /assessments/:id/scans', { params: { id } }];
  return useMutation({
    mutationFn,
    onSuccess: (scans) => void queryClient.setQueryData(queryKey, scans),
    onError(error) {
      toast.destructive(failure, errorMessage(error, '잠시 후 다시 시도해주세요.'));
      return queryClient.invalidateQueries({ queryKey });
    },
  });
}

export type ScanChanges = ReturnType<typeof useScanChanges>;

export function useScanChanges(id: number) {
  const params = { id };
  return {
    settle: useScanChange(id, '쪽을 바꾸지 못했습니다', (pages: SettledPage[]) =>
      api('PATCH /assessments/:id/scans', { params, body: { pages } }),
    ),
    turn: useScanChange(id, '쪽을 돌리지 못했습니다', ({ pages, quarters }: { pages: ScanPage[]; quarters: number }) =>
      api('POST /assessments/:id/scans/turn', { params, body: { pages: pages.map(seen), quarter_turns: quarters } }),
    ),
    submit: useScanChange(id, '제출하지 못했습니다', (pages: ScanPage[]) =>
      api('POST /assessments/:id/scan-batches', { params, body: { pages: pages.map(seen) } }),
    ),
  };
}
