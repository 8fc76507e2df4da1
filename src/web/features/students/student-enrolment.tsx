import { useMutation } from '@tanstack/react-query';
import { Archive, ArchiveRestore } from 'lucide-react';
import type { UserWithClasses } from '../../../contract/calls/users.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { useApi } from '../../api/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { formatDate } from '../../ui/format.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { toast } from '../../ui/toast.tsx';

const onError = (error: Error) =>
  toast.destructive('바꾸지 못했습니다', errorMessage(error, '잠시 후 다시 시도해주세요.'));

/** A student's classes, and whether they have left. */
export function StudentEnrolment({ student: { id, name, class_names, archived_at } }: { student: UserWithClasses }) {
  const confirm = useConfirm();
  const classes = useApi('GET /classes', { query: { with_archived: 'true' } });
  const membership = useMutation({
    mutationFn: ({ classId, joins }: { classId: number; joins: boolean }) =>
      api(`${joins ? 'PUT' : 'DELETE'} /classes/:id/students/:student_id`, { params: { id: classId, student_id: id } }),
    onError,
  });
  const archiving = useMutation({
    mutationFn: (archived: boolean) => api('PUT /users/:id/archived', { params: { id }, body: { archived } }),
    onSuccess: (_, archived) => toast.success(archived ? '학생을 보관했습니다' : '보관을 풀었습니다'),
    onError,
  });

  async function archive() {
    const description =
      '바로 로그아웃되어 로그인할 수 없고, 학생 목록에서 빠집니다. 답안과 첨삭은 남으며 언제든 되돌릴 수 있습니다.';
    if (await confirm({ title: `${name} 학생을 보관하시겠습니까?`, description, confirmLabel: '보관' }))
      archiving.mutate(true);
  }

  return (
    <Section
      title="수강"
      description={
        archived_at
          ? `${formatDate(archived_at)}에 보관되어 로그인할 수 없는 학생입니다.`
          : '여러 반에 넣을 수 있습니다. 그만둔 학생은 삭제하지 말고 보관하세요.'
      }
      actions={
        <Button
          variant="secondary"
          icon={archived_at ? ArchiveRestore : Archive}
          loading={archiving.isPending}
          onClick={() => (archived_at ? archiving.mutate(false) : archive())}
        >
          {archived_at ? '보관 풀기' : '학생 보관'}
        </Button>
      }
    >
      <QueryView query={classes} errorMessage="반 목록을 불러오는데 실패했습니다." back={false}>
        {({ items }) => (
          <fieldset aria-label="다니는 반" className="flex min-w-0 flex-wrap gap-x-5 gap-y-2">
            {items.length === 0 && <p className="text-ink-muted text-sm">반은 학생 관리의 ‘반 관리’에서 만듭니다.</p>}
            {items
              .filter((record) => !record.archived || class_names.includes(record.name))
              .map((record) => (
                <Checkbox
                  key={record.id}
                  label={record.archived ? `${record.name} (보관됨)` : record.name}
                  checked={class_names.includes(record.name)}
                  onChange={(event) => membership.mutate({ classId: record.id, joins: event.target.checked })}
                />
              ))}
          </fieldset>
        )}
      </QueryView>
    </Section>
  );
}
