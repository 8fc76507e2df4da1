import { useMutation } from '@tanstack/react-query';
import { Link2 } from 'lucide-react';
import { PARENT_LIMITS, type PreparedReport } from '../../../contract/calls/parents.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { LocalLinkNotice } from '../../shared/local-link-notice.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { formatDate } from '../../ui/format.ts';
import { describePeriod } from './period.ts';

export function LinksDialog({ prepared, onClose }: { prepared: PreparedReport; onClose: () => void }) {
  const { student_id, report, links } = prepared;
  const { first_day, last_day } = report;
  const make = useMutation({
    mutationFn: () =>
      api('POST /users/:id/parent-links', { params: { id: student_id }, body: { first_day, last_day } }),
  });
  const revoke = useMutation({
    mutationFn: (id: number) => api('DELETE /parent-links/:id', { params: { id } }),
    onSuccess: (_reply, id) => id === make.data?.id && make.reset(),
  });
  const error = make.error ?? revoke.error;
  return (
    <Dialog
      open
      title={`${report.student_name} 학생의 학부모 링크`}
      description={`링크를 가진 사람은 누구나 로그인 없이 ${PARENT_LIMITS.linkDays}일 동안 이 리포트를 볼 수 있습니다.`}
      onClose={onClose}
    >
      <div className="space-y-4">
        {error && <Alert tone="danger" title={errorMessage(error, '링크를 바꾸지 못했습니다.')} />}
        {make.data ? (
          <>
            <CopyField
              label="보낼 글"
              rows={6}
              hint="이 창을 닫으면 같은 링크를 다시 볼 수 없습니다."
              value={[
                `[${report.academy_name || '논술'}] ${report.student_name} 학생의 학습 리포트입니다.`,
                `기간: ${describePeriod(report)}`,
                `${formatDate(make.data.expires_at)}까지 아래 링크에서 보실 수 있습니다.`,
                make.data.url,
              ].join('\n')}
            />
            <LocalLinkNotice url={make.data.url} />
          </>
        ) : (
          <Button icon={Link2} loading={make.isPending} onClick={() => make.mutate()}>
            링크 만들기
          </Button>
        )}
        <ul aria-label="열려 있는 링크" className="divide-y border-t empty:hidden">
          {links.map((link) => (
            <li key={link.id} className="flex items-center gap-3 py-2.5 text-sm">
              <p className="min-w-0 flex-1">
                {describePeriod(link)}
                <span className="block text-ink-muted">
                  {link.created_by_name} · {formatDate(link.expires_at)}까지
                </span>
              </p>
              <Button
                variant="danger-ghost"
                size="sm"
                loading={revoke.isPending && revoke.variables === link.id}
                onClick={() => revoke.mutate(link.id)}
              >
                링크 취소
              </Button>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
