import { useEffect, useRef } from 'react';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import type { PendingConflict } from './conflict.ts';
import { DifferenceList, type Labels } from './difference-list.tsx';

/** Shows where a save overlaps an earlier one, and asks which side stands. Nothing, while there is no conflict. */
export function SaveConflict({ conflict, labels }: { conflict: PendingConflict | undefined; labels?: Labels }) {
  const box = useRef<HTMLDivElement>(null);
  const version = conflict?.version;
  useEffect(() => {
    if (version !== undefined) box.current?.focus();
  }, [version]);
  if (!conflict) return null;
  return (
    <div ref={box} tabIndex={-1} className="scroll-my-24 rounded-lg">
      <Alert tone="danger" title={conflict.detail}>
        <p className="mb-3">
          아직 저장하지 않았습니다. 아래 부분에 어느 쪽을 남길지 골라 주세요. 겹치지 않는 수정은 양쪽 모두 반영됩니다.
        </p>
        <DifferenceList
          differences={conflict.overlaps}
          labels={labels}
          sides={{
            mine: '내가 고친 내용',
            theirs: `먼저 저장된 내용${conflict.saved_by ? ` (${conflict.saved_by})` : ''}`,
          }}
        />
        <div className="mt-3 flex flex-wrap gap-2">
          <Button variant="secondary" size="sm" onClick={() => conflict.resolve('mine')}>
            내 내용으로 저장
          </Button>
          <Button variant="secondary" size="sm" onClick={() => conflict.resolve('theirs')}>
            먼저 저장된 내용 유지
          </Button>
        </div>
      </Alert>
    </div>
  );
}
