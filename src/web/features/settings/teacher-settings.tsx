import { useMutation } from '@tanstack/react-query';
import { KeyRound, Link2, Trash2, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { STAFF_LEVEL_NAMES, type StaffLevel } from '../../../contract/by-role.ts';
import type { User } from '../../../contract/calls/users.ts';
import { useAllRows } from '../../api/all-rows.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { refreshSession, useCurrentUser } from '../../shared/session.ts';
import { usePasswordReset } from '../../shared/use-password-reset.ts';
import { useRemoval } from '../../shared/use-removal.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { formatDate, formatNumber } from '../../ui/format.ts';
import { Select } from '../../ui/input.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { toast } from '../../ui/toast.tsx';
import { AddTeacherDialog, InviteDialog, LEVEL_POWERS, LevelOptions, NewPasswordDialog } from './teacher-dialogs.tsx';

export function TeacherSettings() {
  const me = useCurrentUser();
  const teachers = useAllRows('GET /users', { role: 'teacher' });
  const [adding, setAdding] = useState(false);
  const invite = useMutation({
    mutationFn: ({ id }: User) => api('POST /users/:id/invite', { params: { id } }),
    onError: (error) => toast.destructive('초대 실패', errorMessage(error, '초대 링크를 만들지 못했습니다.')),
  });

  const columns: Column<User>[] = [
    {
      header: '이름',
      cell: ({ id, name }) => (
        <>
          {name} {id === me.id && <Badge tone="accent">나</Badge>}
        </>
      ),
    },
    {
      header: '아이디',
      cell: ({ username, social_provider }) => username ?? (social_provider ? '소셜 로그인' : <Badge>가입 전</Badge>),
    },
    { header: '권한', cell: (teacher) => <LevelChoice teacher={teacher} /> },
    { header: '등록일', nowrap: true, cell: (teacher) => formatDate(teacher.created_at) },
    {
      header: '작업',
      actions: true,
      cell: (teacher) =>
        teacher.id !== me.id && (
          <>
            {teacher.username ? (
              <ResetPassword teacher={teacher} />
            ) : (
              <Button
                variant="secondary"
                size="sm"
                icon={Link2}
                loading={invite.isPending && invite.variables.id === teacher.id}
                onClick={() => invite.mutate(teacher)}
              >
                새 초대 링크
              </Button>
            )}
            <DeleteTeacher teacher={teacher} />
          </>
        ),
    },
  ];

  return (
    <Section
      plain
      title="강사"
      description="원장은 모든 것을, 강사는 계정·설정·백업을 뺀 수업 일을 맡고, 조교는 배정된 답안만 첨삭합니다."
      actions={
        <Button icon={UserPlus} onClick={() => setAdding(true)}>
          강사 추가
        </Button>
      }
    >
      <QueryView query={teachers} errorMessage="강사 목록을 불러오는데 실패했습니다." back={false}>
        {(rows) => <DataTable label="강사 목록" columns={columns} rows={rows} rowKey={({ id }) => id} />}
      </QueryView>
      {adding && (
        <AddTeacherDialog
          onClose={() => setAdding(false)}
          onAdded={(teacher) => {
            setAdding(false);
            invite.mutate(teacher);
          }}
        />
      )}
      {invite.isSuccess && <InviteDialog name={invite.variables.name} invite={invite.data} onClose={invite.reset} />}
    </Section>
  );
}

function LevelChoice({ teacher: { id, name, staff_level } }: { teacher: User }) {
  const confirm = useConfirm();
  const change = useMutation({
    mutationFn: (level: StaffLevel) =>
      api('PUT /users/:id/staff-level', { params: { id }, body: { staff_level: level } }),
    // The level may have been one's own.
    onSuccess: refreshSession,
    onError: (error) => toast.destructive('권한 변경 실패', errorMessage(error, '권한을 바꾸지 못했습니다.')),
  });

  async function ask(level: StaffLevel) {
    const title = `${name} 님을 ${STAFF_LEVEL_NAMES[level]} 권한으로 바꾸시겠습니까?`;
    if (await confirm({ title, description: LEVEL_POWERS[level], confirmLabel: '바꾸기' })) change.mutate(level);
  }

  return (
    <Select
      aria-label={`${name} 권한`}
      className="w-24"
      value={staff_level ?? ''}
      onChange={(event) => ask(event.target.value as StaffLevel)}
    >
      <LevelOptions />
    </Select>
  );
}

function ResetPassword({ teacher }: { teacher: User }) {
  const confirm = useConfirm();
  const reset = usePasswordReset(teacher.id);

  async function ask() {
    const title = `${teacher.name} 강사의 비밀번호를 재설정하시겠습니까?`;
    const description = '지금의 비밀번호와 이전에 보낸 초대 링크는 쓸 수 없게 되고, 모든 기기에서 로그아웃됩니다.';
    if (await confirm({ title, description, confirmLabel: '재설정', destructive: true })) reset.mutate();
  }

  return (
    <>
      <Button variant="secondary" size="sm" icon={KeyRound} loading={reset.isPending} onClick={ask}>
        비밀번호 재설정
      </Button>
      {reset.data && <NewPasswordDialog login={reset.data} onClose={reset.reset} />}
    </>
  );
}

function DeleteTeacher({ teacher: { id, name } }: { teacher: User }) {
  const removal = useRemoval({
    question: async () => {
      const { review_drafts } = await api('GET /users/:id/work', { params: { id } });
      const lost =
        review_drafts > 0 ? `\n아직 저장하지 않고 쓰던 첨삭 ${formatNumber(review_drafts)}건은 함께 삭제됩니다.` : '';
      return {
        title: `${name} 강사를 삭제하시겠습니까?`,
        description: `더는 로그인할 수 없습니다. 이 강사가 만든 시험지와 저장한 첨삭은 그대로 남습니다.${lost}`,
      };
    },
    remove: () => api('DELETE /users/:id', { params: { id } }),
    done: '강사 삭제 완료',
    failure: '강사 삭제에 실패했습니다.',
  });
  return <IconButton label={`${name} 삭제`} icon={Trash2} variant="danger-ghost" size="sm" {...removal} />;
}
