import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { Scans, SettledPage } from '../../../contract/calls/scans.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { needsSettling, olderDoubles, settled } from './arrange.ts';
import { SettleForm } from './settle-form.tsx';
import { type Stack, StackFields, slotsOf } from './stack-fields.tsx';
import type { ScanChanges } from './use-scan-changes.ts';

interface SettlePanelProps {
  scans: Scans;
  changes: ScanChanges;
  /** A page that the teacher has turned to, in place of the first that needs them. */
  openId: number | null;
  onOpen: (id: number | null) => void;
}

/** The pages that are unmatched or doubled, one after another. */
export function SettlePanel({ scans, changes, openId, onOpen }: SettlePanelProps) {
  const confirm = useConfirm();
  const top = useRef<HTMLDivElement>(null);
  const [stack, setStack] = useState<Stack>(null);
  const [said, setSaid] = useState('');
  const queue = scans.pages.filter(needsSettling);
  const page = scans.pages.find(({ id, status }) => id === openId && status !== 'submitted') ?? queue[0];
  const position = queue.findIndex(({ id }) => id === page?.id);
  useEffect(() => {
    if (openId !== null) top.current?.scrollIntoView({ block: 'nearest' });
  }, [openId]);

  const uncoded = queue.filter(({ status, finding }) => status === 'unmatched' && finding === 'uncoded');
  const fromHere = page && uncoded.includes(page) ? uncoded.slice(uncoded.indexOf(page)) : [];
  const members = slotsOf(scans.questions, stack).flatMap((slot, index) =>
    fromHere[index] ? { page: fromHere[index], slot } : [],
  );
  const doubles = olderDoubles(scans.pages);

  function step(by: number) {
    onOpen(queue.at((position + by * Math.max(1, members.length)) % queue.length)?.id ?? null);
  }

  function settle(pages: SettledPage[], words: string) {
    const next = queue.slice(position + 1).find(({ id }) => !pages.some((changed) => changed.id === id));
    changes.settle.mutate(pages, {
      onSuccess(after) {
        setSaid(words);
        onOpen(after.pages.find((other) => other.id === next?.id && needsSettling(other))?.id ?? null);
      },
    });
  }

  async function removeDoubles() {
    const title = `겹친 ${doubles.length}쪽을 빼시겠습니까?`;
    const description =
      '같은 답안지를 두 번 스캔했을 때 씁니다. 자리마다 이미 제출한 쪽이나 나중에 올린 쪽 하나만 남깁니다. 답안지를 복사해 다른 학생이 썼다면 하나씩 확인해주세요.';
    if (!(await confirm({ title, description, confirmLabel: '빼기' }))) return;
    settle(
      doubles.map((double) => settled(double, 'removed')),
      `겹친 ${doubles.length}쪽을 뺐습니다.`,
    );
  }

  return (
    <div ref={top} className="scroll-mt-4 space-y-2" hidden={!page && !said}>
      {page && (
        <Section
          title={position < 0 ? '쪽 보기' : `확인할 쪽 (${position + 1} / ${queue.length})`}
          actions={
            position < 0 ? (
              <Button variant="secondary" size="sm" onClick={() => onOpen(null)}>
                닫기
              </Button>
            ) : (
              <>
                {doubles.length > 1 && (
                  <Button variant="secondary" size="sm" onClick={removeDoubles}>
                    겹친 {doubles.length}쪽 한꺼번에 빼기
                  </Button>
                )}
                <IconButton icon={ChevronLeft} size="sm" label="이전 쪽" onClick={() => step(-1)} />
                <IconButton icon={ChevronRight} size="sm" label="다음 쪽" onClick={() => step(1)} />
              </>
            )
          }
        >
          {fromHere.length > 0 && (uncoded.length > 1 || stack) && (
            <StackFields questions={scans.questions} stack={stack} onChange={setStack} />
          )}
          <SettleForm
            key={page.id}
            scans={scans}
            page={page}
            group={members.length > 0 ? members : null}
            changes={changes}
            // A phone's keyboard would cover the page.
            takesFocus={matchMedia('(pointer: fine)').matches}
            onSettle={settle}
            onStep={step}
          />
        </Section>
      )}
      <p role="status" className="px-1 text-ink-soft text-sm">
        {said}
      </p>
    </div>
  );
}
