import { History, Pencil, Plus, School, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { University } from '../../../contract/calls/papers.ts';
import { useAllRows } from '../../api/all-rows.ts';
import { api } from '../../api/client.ts';
import { useRemoval } from '../../shared/use-removal.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { UniversityDialog, UniversityHistory } from './university-dialog.tsx';

export function UniversitySettings() {
  const universities = useAllRows('GET /universities');
  const [editing, setEditing] = useState<{ university?: University }>();
  return (
    <Section
      plain
      title="대학교"
      description="시험지를 등록할 때 고르는 목록입니다."
      actions={
        <Button icon={Plus} onClick={() => setEditing({})}>
          대학교 추가
        </Button>
      }
    >
      <QueryView query={universities} errorMessage="대학교 목록을 불러오는데 실패했습니다." back={false}>
        {(rows) =>
          rows.length === 0 ? (
            <EmptyState
              icon={School}
              title="등록된 대학교가 없습니다"
              description="대학교를 추가하면 시험지를 등록할 수 있습니다."
            />
          ) : (
            <ul aria-label="대학교 목록" className="card divide-y">
              {rows.map((university) => (
                <UniversityLine key={university.id} university={university} onEdit={() => setEditing({ university })} />
              ))}
            </ul>
          )
        }
      </QueryView>
      {editing && <UniversityDialog university={editing.university} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}

function UniversityLine({ university, onEdit }: { university: University; onEdit: () => void }) {
  const { id, name, type, description } = university;
  const [showsHistory, setShowsHistory] = useState(false);
  const removal = useRemoval({
    question: {
      title: '대학교를 삭제하시겠습니까?',
      description: `${name}에 시험지나 제출된 답안이 남아 있으면 삭제되지 않습니다.`,
    },
    remove: () => api('DELETE /universities/:id', { params: { id } }),
    done: '대학교 삭제 완료',
    failure: '대학교 삭제에 실패했습니다.',
  });
  return (
    <li className="flex items-center gap-1.5 px-4 py-3 sm:px-5">
      <div className="min-w-0 flex-1 items-baseline gap-4 sm:flex">
        <p className="shrink-0 font-medium sm:w-44">{name}</p>
        <p className="line-clamp-2 text-ink-muted text-sm">{[type, description].filter(Boolean).join(' · ')}</p>
      </div>
      {university.version > 0 && (
        <IconButton label={`${name} 기록`} icon={History} size="sm" onClick={() => setShowsHistory(true)} />
      )}
      {showsHistory && <UniversityHistory university={university} onClose={() => setShowsHistory(false)} />}
      <IconButton label={`${name} 수정`} icon={Pencil} size="sm" onClick={onEdit} />
      <IconButton label={`${name} 삭제`} icon={Trash2} variant="danger-ghost" size="sm" {...removal} />
    </li>
  );
}
