import { useMutation } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import type { Scans } from '../../../contract/calls/scans.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { formatDateTime } from '../../ui/format.ts';
import { toast } from '../../ui/toast.tsx';
import { BatchTranscription } from './batch-transcription.tsx';

export function BatchList({
  assessmentId,
  scans: { batches, can_transcribe },
}: {
  assessmentId: number;
  scans: Scans;
}) {
  const confirm = useConfirm();
  const undo = useMutation({
    mutationFn: (id: number) => api('DELETE /scan-batches/:id', { params: { id } }),
    onError: (error) => toast.destructive('되돌리지 못했습니다', errorMessage(error, '잠시 후 다시 시도해주세요.')),
  });
  if (batches.length === 0) return null;
  const kept = undo.data?.kept ?? [];

  async function ask({ id, pages, students }: Scans['batches'][number]) {
    const title = `${students}명의 ${pages}쪽 제출을 되돌리시겠습니까?`;
    const description = '쪽이 답안에서 빠져 제출하기 전으로 돌아옵니다. 첨삭을 시작한 학생의 답안은 그대로 둡니다.';
    if (await confirm({ title, description, confirmLabel: '되돌리기', destructive: true })) undo.mutate(id);
  }

  return (
    <Section
      title="제출한 묶음"
      actions={<ButtonLink to={`/evaluations?assessment=${assessmentId}`}>첨삭하러 가기</ButtonLink>}
    >
      <ul className="divide-y text-sm">
        {batches.map((batch) => (
          <li key={batch.id} className="flex flex-wrap items-center gap-x-4 gap-y-1 py-2">
            <span className="font-medium">
              {batch.students}명 {batch.pages}쪽
            </span>
            <span className="flex-1 basis-40 text-ink-muted">
              {formatDateTime(batch.at)} · {batch.by_name}
            </span>
            <Button
              variant="ghost"
              size="sm"
              icon={Undo2}
              loading={undo.isPending && undo.variables === batch.id}
              onClick={() => ask(batch)}
            >
              되돌리기
            </Button>
            {can_transcribe && <BatchTranscription batch={batch} />}
          </li>
        ))}
      </ul>
      {kept.length > 0 && (
        <Alert tone="warning" title={`${kept.length}명은 되돌리지 않았습니다`} className="mt-3">
          첨삭이나 글로 옮기기, 다시 쓰기가 시작된 답안입니다: {kept.join(', ')}
        </Alert>
      )}
    </Section>
  );
}
