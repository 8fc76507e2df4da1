import { useMutation } from '@tanstack/react-query';
import { Link2 } from 'lucide-react';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { LocalLinkNotice } from '../../shared/local-link-notice.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { formatDateTime } from '../../ui/format.ts';

export const useInvite = () =>
  useMutation({ mutationFn: (id: number) => api('POST /users/:id/invite', { params: { id } }) });

/** The link once it is made, and until then the button that makes it. */
export function InviteLink({ studentId, invite }: { studentId: number; invite: ReturnType<typeof useInvite> }) {
  if (invite.data) {
    const hint = `${formatDateTime(invite.data.expires_at)}까지 한 번만 쓸 수 있습니다. 학생 본인에게만 보내주세요.`;
    return (
      <div className="space-y-3">
        <CopyField label="초대 링크" value={invite.data.url} hint={hint} />
        <LocalLinkNotice url={invite.data.url} />
      </div>
    );
  }
  return (
    <div className="space-y-3">
      {invite.isError && <Alert tone="danger" title={errorMessage(invite.error, '초대 링크를 만들지 못했습니다.')} />}
      <Button variant="secondary" icon={Link2} loading={invite.isPending} onClick={() => invite.mutate(studentId)}>
        초대 링크 만들기
      </Button>
    </div>
  );
}
