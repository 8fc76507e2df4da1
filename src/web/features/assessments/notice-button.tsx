import { useMutation } from '@tanstack/react-query';
import { MessageSquareShare } from 'lucide-react';
import { useState } from 'react';
import { api, type Reply } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { LocalLinkNotice } from '../../shared/local-link-notice.tsx';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { formatNumber } from '../../ui/format.ts';
import { Segmented } from '../../ui/segmented.tsx';
import { toast } from '../../ui/toast.tsx';

type Notice = Reply<'POST /assessments/:id/notice'>;

export function NoticeButton({ assessmentId }: { assessmentId: number }) {
  const notice = useMutation({
    mutationFn: () => api('POST /assessments/:id/notice', { params: { id: assessmentId } }),
    onError: (error) => toast.destructive('안내문 만들기 실패', errorMessage(error, '안내문을 만들지 못했습니다.')),
  });
  return (
    <>
      <Button variant="secondary" icon={MessageSquareShare} loading={notice.isPending} onClick={() => notice.mutate()}>
        안내문
      </Button>
      {notice.data && <NoticeDialog notice={notice.data} onClose={notice.reset} />}
    </>
  );
}

function NoticeDialog({ notice, onClose }: { notice: Notice; onClose: () => void }) {
  const { url, missing, expired_count } = notice;
  const [kind, setKind] = useState<'announcement' | 'reminder'>('announcement');
  const isReminder = kind === 'reminder';
  return (
    <Dialog open title="안내문" description="복사해서 카카오톡에 붙여 넣으세요." onClose={onClose}>
      <div className="space-y-4">
        <Segmented
          label="받을 학생"
          value={kind}
          onChange={setKind}
          options={[
            { value: 'announcement', label: '모두에게' },
            { value: 'reminder', label: '미제출 학생에게', count: missing.length },
          ]}
        />
        {isReminder && (
          <p className="max-h-32 overflow-y-auto text-sm">
            {missing.length > 0 ? `받을 학생: ${missing.join(', ')}` : '제출을 기다리는 학생이 없습니다.'}
            {expired_count > 0 && (
              <span className="block text-ink-muted">
                시간이 끝난 {formatNumber(expired_count)}명은 ‘다시 열기’를 해야 제출할 수 있어 뺐습니다.
              </span>
            )}
          </p>
        )}
        {(!isReminder || missing.length > 0) && <CopyField label="보낼 글" rows={7} value={notice[kind]} />}
        <LocalLinkNotice url={url} />
      </div>
    </Dialog>
  );
}
