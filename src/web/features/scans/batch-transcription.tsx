import { useMutation } from '@tanstack/react-query';
import { ScanText } from 'lucide-react';
import type { Scans } from '../../../contract/calls/scans.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { Button } from '../../ui/button.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { toast } from '../../ui/toast.tsx';

/** Has the model read a batch's pages, and shows how far it is. */
export function BatchTranscription({ batch: { id, transcription } }: { batch: Scans['batches'][number] }) {
  const { answers, unread, queued, failed } = transcription;
  const confirm = useConfirm();
  const start = useMutation({
    mutationFn: () => api('POST /scan-batches/:id/transcripts', { params: { id } }),
    onError: (error) => toast.destructive('시작하지 못했습니다', errorMessage(error, '잠시 후 다시 시도해주세요.')),
  });

  async function ask() {
    const description = [
      '쪽의 사진이 AI 모델로 전송되고, AI 채점 한도에 들어갑니다.',
      '‘답안지 인쇄’로 뽑은 답안지는 이름 칸을 잘라 내고 보내지만, 다른 종이에 적은 이름은 함께 전송됩니다.',
      '읽은 글과 그 채점 결과는 검수를 마치기 전에는 학생에게 보이지 않습니다.',
    ].join('\n');
    if (await confirm({ title: `답안 ${unread}건을 AI로 읽으시겠습니까?`, description, confirmLabel: '읽기' }))
      start.mutate();
  }

  return (
    <div className="flex w-full flex-wrap items-center gap-x-4 gap-y-1">
      <div role="status" className="flex-1 basis-56 space-y-1 text-ink-muted">
        {queued > 0 && `AI가 읽는 중입니다. ${queued}건 남았습니다. 이 화면을 떠나도 계속 읽습니다.`}
        {queued > 0 && <ProgressBar label="AI가 읽은 답안" value={answers - queued} max={answers} />}
        {queued === 0 && (unread > 0 ? `글로 옮기지 않은 답안 ${unread}건` : 'AI로 읽을 답안이 남지 않았습니다.')}
        {failed > 0 && (
          <p className="text-danger">{failed}건은 읽지 못했습니다. 까닭은 그 답안의 첨삭 화면에 있습니다.</p>
        )}
      </div>
      {unread > 0 && (
        <Button variant="secondary" size="sm" icon={ScanText} loading={start.isPending} onClick={ask}>
          {queued + failed > 0 ? '남은 답안 다시 읽기' : 'AI로 읽기'}
        </Button>
      )}
    </div>
  );
}
