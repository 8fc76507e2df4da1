import { useMutation } from '@tanstack/react-query';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { PrintFrame } from '../../features/printing/print-frame.tsx';
import { ClassInvites } from '../../features/students/class-invites.tsx';
import { InviteSlips } from '../../features/students/invite-slips.tsx';
import { LocalLinkNotice } from '../../shared/local-link-notice.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.tsx';

export function InvitesPrintPage() {
  const invites = useMutation({
    mutationFn: (class_name: string) => api('POST /classes/invites', { body: { class_name } }),
    onError: (error) => toast.destructive('초대장 만들기 실패', errorMessage(error, '초대장을 만들지 못했습니다.')),
  });
  const slips = invites.data?.items ?? [];
  const ready = slips.length > 0;
  return (
    <PrintFrame
      title={ready ? `${invites.variables} 초대장 (${slips.length}명)` : '초대장 인쇄'}
      back="/students"
      ready={ready}
      options={
        ready && (
          <Button variant="secondary" onClick={invites.reset}>
            다른 반
          </Button>
        )
      }
    >
      {ready ? (
        <>
          <Alert className="mx-auto mb-4 max-w-[210mm] print:hidden">
            이 화면을 벗어나면 같은 초대장을 다시 볼 수 없습니다. 지금 인쇄하거나 PDF로 저장하세요.
          </Alert>
          <LocalLinkNotice url={slips[0]?.url} className="mx-auto mb-4 max-w-[210mm] print:hidden" />
          <InviteSlips slips={slips} />
        </>
      ) : (
        <div className="mx-auto max-w-2xl">
          <ClassInvites making={invites.isPending ? invites.variables : undefined} onMake={invites.mutate} />
        </div>
      )}
    </PrintFrame>
  );
}
