import { useMutation } from '@tanstack/react-query';
import { Archive, ArchiveRestore, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ClassRecord } from '../../../contract/calls/classes.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { useApi } from '../../api/queries.ts';
import { useRemoval } from '../../shared/use-removal.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FieldError } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { Input } from '../../ui/input.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { toast } from '../../ui/toast.tsx';

export function ClassesDialog({ onClose }: { onClose: () => void }) {
  const query = useApi('GET /classes', { query: { with_archived: 'true' } });
  return (
    <Dialog open title="반 관리" description="학생을 반에 넣고 빼는 것은 학생의 상세보기에서 합니다." onClose={onClose}>
      <NameForm label="새 반 이름" action="추가" save={(name) => api('POST /classes', { body: { name } })} />
      <QueryView query={query} errorMessage="반 목록을 불러오는데 실패했습니다." back={false}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="mt-4 text-ink-muted text-sm">아직 반이 없습니다.</p>
          ) : (
            <ul aria-label="반 목록" className="mt-3 divide-y">
              {items
                .toSorted((a, b) => Number(a.archived) - Number(b.archived))
                .map((record) => (
                  <ClassRow key={record.id} record={record} />
                ))}
            </ul>
          )
        }
      </QueryView>
    </Dialog>
  );
}

interface NameFormProps {
  label: string;
  action: string;
  initial?: string;
  save: (name: string) => Promise<unknown>;
  onEnd?: () => void;
}

function NameForm({ label, action, initial = '', save, onEnd }: NameFormProps) {
  const [name, setName] = useState(initial);
  const saving = useMutation({ mutationFn: () => save(name), onSuccess: onEnd ?? (() => setName('')) });
  return (
    <Form
      className="w-full space-y-1"
      onSubmit={(event) => {
        event.preventDefault();
        saving.mutate();
      }}
    >
      <div className="flex gap-2">
        <Input
          aria-label={label}
          placeholder={label}
          autoFocus={initial !== ''}
          maxLength={LIMITS.nameCharacters}
          className="min-w-0 flex-1"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        {onEnd && (
          <Button variant="ghost" onClick={onEnd}>
            취소
          </Button>
        )}
        <Button type="submit" variant="secondary" loading={saving.isPending}>
          {action}
        </Button>
      </div>
      <FieldError>{saving.error ? errorMessage(saving.error, '반을 저장하지 못했습니다.') : undefined}</FieldError>
    </Form>
  );
}

function ClassRow({ record: { id, name, archived, students, archived_students } }: { record: ClassRecord }) {
  const confirm = useConfirm();
  const [isRenaming, setRenaming] = useState(false);
  const params = { id };
  const archiving = useMutation({
    mutationFn: (archived: boolean) => api('PUT /classes/:id/archived', { params, body: { archived } }),
    onSuccess: (changed, archived) =>
      toast.success(
        archived ? '반을 보관했습니다' : '보관을 풀었습니다',
        `학생 ${changed.students}명에게도 적용했습니다.`,
      ),
    onError: (error) => toast.destructive('바꾸지 못했습니다', errorMessage(error, '잠시 후 다시 시도해주세요.')),
  });
  const removal = useRemoval({
    question: {
      title: `‘${name}’ 반을 삭제하시겠습니까?`,
      description: `학생 ${students + archived_students}명이 이 반에서 빠집니다. 학생과 답안은 그대로 남습니다.`,
    },
    remove: () => api('DELETE /classes/:id', { params }),
    done: '반 삭제 완료',
    failure: '반을 삭제하지 못했습니다.',
  });

  async function archive() {
    const description = `학생 ${students}명 가운데 다른 반에 다니지 않는 학생도 함께 보관됩니다. 보관된 학생은 로그인할 수 없고 학생 목록에서 빠지며, 답안과 첨삭은 남습니다.`;
    if (await confirm({ title: `‘${name}’ 반을 보관하시겠습니까?`, description, confirmLabel: '보관' }))
      archiving.mutate(true);
  }

  return (
    <li className="flex items-center gap-1 py-2">
      {isRenaming ? (
        <NameForm
          label="반 이름"
          action="저장"
          initial={name}
          save={(name) => api('PUT /classes/:id', { params, body: { name } })}
          onEnd={() => setRenaming(false)}
        />
      ) : (
        <>
          <div className="min-w-0 flex-1">
            <p className="font-medium">
              {name} {archived && <Badge>보관됨</Badge>}
            </p>
            <p className="text-ink-muted text-sm">
              {students}명{archived_students > 0 && ` · 보관 ${archived_students}명`}
            </p>
          </div>
          <IconButton icon={Pencil} label={`${name} 이름 바꾸기`} onClick={() => setRenaming(true)} />
          <IconButton
            icon={archived ? ArchiveRestore : Archive}
            label={`${name} ${archived ? '보관 풀기' : '보관'}`}
            loading={archiving.isPending}
            onClick={() => (archived ? archiving.mutate(false) : archive())}
          />
          <IconButton icon={Trash2} variant="danger-ghost" label={`${name} 삭제`} {...removal} />
        </>
      )}
    </li>
  );
}
