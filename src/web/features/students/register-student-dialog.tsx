import { useState } from 'react';
import type { User } from '../../../contract/calls/users.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormActions } from '../../ui/form.tsx';
import { InviteLink, useInvite } from './invite-link.tsx';
import { StudentForm } from './student-form.tsx';

/** Registers a student, then offers their invite link in the same window. */
export function RegisterStudentDialog({ onClose }: { onClose: () => void }) {
  const [registered, setRegistered] = useState<User>();
  const invite = useInvite();

  function offerInvite(student: User) {
    setRegistered(student);
    invite.mutate(student.id);
  }

  return (
    <Dialog
      open
      size="sm"
      title={registered ? '학생 등록 완료' : '학생 등록'}
      description={
        registered
          ? `${registered.name} 학생에게 초대 링크를 보내주세요. 링크를 열면 로그인 방법을 정할 수 있습니다.`
          : '등록하면 학생에게 보낼 초대 링크가 만들어집니다.'
      }
      onClose={onClose}
    >
      {registered ? (
        <div className="grid gap-5">
          <InviteLink studentId={registered.id} invite={invite} />
          <FormActions>
            <Button variant="secondary" onClick={() => setRegistered(undefined)}>
              계속 등록
            </Button>
            <Button autoFocus onClick={onClose}>
              완료
            </Button>
          </FormActions>
        </div>
      ) : (
        <StudentForm refocus={!invite.isIdle} onSaved={offerInvite} onCancel={onClose} />
      )}
    </Dialog>
  );
}
