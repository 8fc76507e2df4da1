import { X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { queryClient } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, ButtonLink, IconButton } from '../../ui/button.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { useSession } from '../session.ts';
import type { SaveStatus } from './autosave.ts';
import { deviceCopies, workName } from './device-copies.ts';
import { KeptText } from './kept-text.tsx';
import { isOpen } from './open-work.ts';
import { suspendSaves } from './send-save.ts';
import { type KindLoaders, type SentWork, unsentSender } from './send-unsent.ts';

const LOOK_EVERY_MS = 2000;

const NEWS: Partial<Record<SaveStatus, string>> = {
  late: '제출이 끝난 뒤에 전송되어 답안에는 들어가지 않았습니다. 글은 서버에 따로 보관했습니다.',
  conflict: '다른 곳에서 고친 내용과 겹쳐 저장하지 못했습니다. 열어서 어느 글로 할지 골라주세요.',
  failed: '저장하지 못했습니다.',
};

/** On every page: sends what earlier pages left on the device, and tells of any that needs its writer. */
export function UnsentWork({ kinds }: { kinds: KindLoaders }) {
  const { user, lapsed } = useSession();
  const userId = lapsed ? undefined : user?.id;
  const [notices, setNotices] = useState<SentWork[]>([]);
  useEffect(() => suspendSaves(lapsed), [lapsed]);

  useEffect(() => {
    if (userId === undefined) return;
    const send = unsentSender(userId, kinds);
    let timer: ReturnType<typeof setTimeout>;
    let stopped = false;
    async function look() {
      const sent = await send();
      if (stopped) return;
      if (sent.some(({ view }) => view.status === 'saved' || view.status === 'late')) {
        void queryClient.invalidateQueries();
      }
      setNotices((shown) => {
        const standing = shown.filter(({ copy }) => !sent.some((work) => work.copy.name === copy.name));
        const next = [...standing, ...sent].filter(({ copy, view }) => NEWS[view.status] && !isOpen(workName(copy)));
        return next.length + shown.length === 0 ? shown : next;
      });
      timer = setTimeout(look, LOOK_EVERY_MS);
    }
    timer = setTimeout(look);
    return () => {
      stopped = true;
      clearTimeout(timer);
      setNotices([]);
    };
  }, [userId, kinds]);

  if (notices.length === 0) return null;
  return (
    <section
      aria-label="이 기기에 남아 있던 글"
      aria-live="polite"
      className="fixed inset-x-3 bottom-3 z-30 ml-auto max-h-[60dvh] max-w-md space-y-2 overflow-y-auto print:hidden"
    >
      {notices.map((work) => (
        <Notice key={work.copy.name} {...work} onClose={() => setNotices(notices.filter((other) => other !== work))} />
      ))}
    </section>
  );
}

function Notice({ copy, kind, view, onClose }: SentWork & { onClose: () => void }) {
  const confirm = useConfirm();
  const about = kind.describe?.(copy.key, view.value);
  if (!about) return null;

  async function discard() {
    const question = { title: '이 기기에 남은 글을 지우시겠습니까?', description: '지운 글은 되살릴 수 없습니다.' };
    if (!(await confirm({ ...question, confirmLabel: '지우기', destructive: true }))) return;
    for (const found of deviceCopies.allOf(copy.userId)) if (found.name === copy.name) deviceCopies.remove(found);
    onClose();
  }

  return (
    <Alert tone="warning" title={`이 기기에 남아 있던 ${about.label}`} className="relative pr-11 shadow-raised">
      <IconButton icon={X} label="닫기" size="sm" className="absolute top-1.5 right-1.5" onClick={onClose} />
      <p className="mb-2">
        {NEWS[view.status]} {view.problem}
      </p>
      <KeptText label="글 보기" text={about.text} />
      <div className="mt-2 flex gap-2">
        <ButtonLink size="sm" to={about.href} onClick={onClose}>
          열기
        </ButtonLink>
        {view.status === 'failed' && (
          <Button size="sm" variant="secondary" onClick={discard}>
            지우기
          </Button>
        )}
      </div>
    </Alert>
  );
}
