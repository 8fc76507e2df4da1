// 기록 for a paper, a question and a passage: each button opens the earlier values, and restores one.

import { History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Rubric } from '../../../contract/rubric.ts';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { HistoryDialog } from '../../shared/revisions/history-dialog.tsx';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.tsx';
import { labelsWith, RECORD_LABELS } from './record-labels.ts';

const UNCACHED = { gcTime: 0 };

interface Opened {
  title: string;
  labels: typeof RECORD_LABELS;
  onClose: () => void;
  onRestored: () => void;
}

export function HistoryButton({ of, children }: { of: string; children: (opened: Opened) => ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  const title = `${of} 기록`;
  const onClose = () => setOpen(false);
  function onRestored() {
    toast.success('이전 내용으로 되돌렸습니다.');
    onClose();
  }
  return (
    <>
      <Button variant="ghost" size="sm" icon={History} aria-label={title} onClick={() => setOpen(true)}>
        기록
      </Button>
      {isOpen && children({ title, labels: RECORD_LABELS, onClose, onRestored })}
    </>
  );
}

export function PaperHistory({ id, ...opened }: Opened & { id: number }) {
  const params = { id };
  return (
    <HistoryDialog
      {...opened}
      query={useApi('GET /exam-papers/:id/revisions', { params }, UNCACHED)}
      restore={(value, basedOn) => api('PUT /exam-papers/:id', { params, body: { ...value, ...basedOn } })}
    />
  );
}

export function QuestionHistory({ id, ...opened }: Opened & { id: number }) {
  const params = { id };
  const query = useApi('GET /questions/:id/revisions', { params }, UNCACHED);
  const values = query.data ? [...query.data.revisions.map(({ value }) => value), query.data.current] : [];
  return (
    <HistoryDialog
      {...opened}
      query={query}
      labels={labelsWith(values.flatMap(({ rubric }) => (rubric as Rubric).criteria))}
      restore={(value, basedOn) => api('PUT /questions/:id', { params, body: { ...value, ...basedOn } })}
    />
  );
}

export function PassageHistory({ paperId, index, ...opened }: Opened & { paperId: number; index: number }) {
  const params = { id: paperId };
  const query = useApi('GET /exam-papers/:id/passages/revisions', { params, query: { index } }, UNCACHED);
  return (
    <HistoryDialog
      {...opened}
      query={query}
      restore={(to) => api('PUT /exam-papers/:id/passages', { params, body: { from: query.data?.current ?? to, to } })}
    />
  );
}
