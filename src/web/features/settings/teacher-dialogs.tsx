import { useForm } from 'react-hook-form';
import { STAFF_LEVEL_NAMES, STAFF_LEVELS, type StaffLevel } from '../../../contract/by-role.ts';
import type { User } from '../../../contract/calls/users.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { api, type Reply } from '../../api/client.ts';
import { LocalLinkNotice } from '../../shared/local-link-notice.tsx';
import { useSaveForm } from '../../shared/use-save-form.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { formatDateTime } from '../../ui/format.ts';
import { Input, Select } from '../../ui/input.tsx';
import { SaveActions } from '../../ui/save-actions.tsx';

interface Closable {
  onClose: () => void;
}

export const LEVEL_POWERS: Record<StaffLevel, string> = {
  owner: '강사 계정, 설정, 백업까지 모두 관리합니다.',
  teacher: '시험지, 평가, 학생을 관리하고 모든 답안을 첨삭합니다.',
  assistant: '자기에게 배정된 답안만 보고 첨삭합니다.',
};

export const LevelOptions = () =>
  STAFF_LEVELS.map((level) => (
    <option key={level} value={level}>
      {STAFF_LEVEL_NAMES[level]}
    </option>
  ));

export function AddTeacherDialog({ onAdded, onClose }: Closable & { onAdded: (teacher: User) => void }) {
  const form = useForm({ defaultValues: { name: '', staff_level: 'teacher' as StaffLevel } });
  const { submit, error, busy } = useSaveForm(form, {
    check: ({ name }) => (name.trim() ? undefined : { field: 'name' as const, message: '이름을 입력해주세요.' }),
    save: (values) => api('POST /users', { body: { ...values, role: 'teacher' } }),
    failure: '강사 추가에 실패했습니다.',
    onSaved: onAdded,
  });
  return (
    <Dialog open size="sm" title="강사 추가" description="추가하면 초대 링크가 만들어집니다." onClose={onClose}>
      <Form onSubmit={submit} className="grid gap-4">
        <Field label="이름" required>
          <Input autoComplete="off" maxLength={LIMITS.nameCharacters} {...form.register('name')} />
        </Field>
        <Field label="권한" hint={LEVEL_POWERS[form.watch('staff_level')]}>
          <Select {...form.register('staff_level')}>
            <LevelOptions />
          </Select>
        </Field>
        {error && <Alert tone="danger" title={error.message} />}
        <SaveActions label="추가" busy={busy} cancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function InviteDialog({
  name,
  invite,
  onClose,
}: Closable & { name: string; invite: Reply<'POST /users/:id/invite'> }) {
  return (
    <Dialog
      open
      size="sm"
      title={`${name} 강사 초대`}
      description="링크를 연 사람은 이 계정의 권한을 얻습니다. 본인에게만 보내주세요."
      onClose={onClose}
      footer={<Button onClick={onClose}>완료</Button>}
    >
      <CopyField
        label="초대 링크"
        value={invite.url}
        hint={`${formatDateTime(invite.expires_at)}까지 한 번만 쓸 수 있습니다.`}
      />
      <LocalLinkNotice url={invite.url} className="mt-3" />
    </Dialog>
  );
}

export function NewPasswordDialog({ login, onClose }: Closable & { login: Reply<'POST /users/:id/reset-password'> }) {
  return (
    <Dialog
      open
      size="sm"
      title="비밀번호 재설정 완료"
      onClose={onClose}
      footer={<Button onClick={onClose}>완료</Button>}
    >
      <div className="grid gap-3">
        <CopyField label="아이디" value={login.username} />
        <CopyField label="새 비밀번호" value={login.password} hint="이 창을 닫으면 다시 볼 수 없습니다." />
      </div>
    </Dialog>
  );
}
