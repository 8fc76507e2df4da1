import { useCallback, useRef } from 'react';
import { useConfirm } from '../../../ui/confirm.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { RubricImport, type RubricInProgress } from './rubric-import.tsx';
import type { RubricRow, RubricTarget } from './rubric-values.ts';

interface RubricDialogProps {
  targets: RubricTarget[];
  onConfirm: (rows: RubricRow[]) => void;
  onClose: () => void;
}

/** Adds a rubric file to a paper that is still in its preview. */
export function RubricDialog({ targets, onConfirm, onClose }: RubricDialogProps) {
  const confirm = useConfirm();
  const isBegun = useRef(false);
  const onEdit = useCallback((edited: RubricInProgress | null) => {
    isBegun.current = edited !== null;
  }, []);

  async function close() {
    const question = { title: '채점 자료를 넣지 않고 닫으시겠습니까?', confirmLabel: '닫기', destructive: true };
    if (!isBegun.current || (await confirm(question))) onClose();
  }

  return (
    <Dialog open flush size="full" title="채점 자료 가져오기" onClose={close}>
      <div className="relative min-h-0 flex-1 overflow-y-auto px-4 [--above-source:5rem] sm:px-6">
        <div className="mx-auto max-w-7xl pt-4">
          <RubricImport
            targets={targets}
            onEdit={onEdit}
            confirmLabel="문제에 넣기"
            save={async (rows) => onConfirm(rows)}
            onSaved={onClose}
          />
        </div>
      </div>
    </Dialog>
  );
}
