import { KeyRound } from 'lucide-react';
import type { User } from '../../../contract/calls/users.ts';
import { usePasswordReset } from '../../shared/use-password-reset.ts';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { InviteLink, useInvite } from './invite-link.tsx';

/** The two ways to get a student logged in. */
export function StudentAccess({ student }: { student: User }) {
  const invite = useInvite();
  return (
    <div className="grid gap-6 md:grid-cols-2">
      <Section
        title="초대"
        description="학생이 링크를 열어 로그인 방법을 정합니다. 새로 만들면 이전 링크는 쓸 수 없습니다."
      >
        <InviteLink studentId={student.id} invite={invite} />
      </Section>
      <Section title="비밀번호" description="학생이 비밀번호를 잊었을 때 새 비밀번호를 만들어 전달합니다.">
        <PasswordReset student={student} onReset={invite.reset} />
      </Section>
    </div>
  );
}

/** A reset kills the invite, so `onReset` takes its link off the page. */
function PasswordReset({ student, onReset }: { student: User; onReset: () => void }) {
  const confirm = useConfirm();
  const reset = usePasswordReset(student.id);

  async function ask() {
    const confirmed = await confirm({
      title: '비밀번호를 재설정하시겠습니까?',
      description: `지금의 비밀번호와 이전에 보낸 초대 링크는 쓸 수 없게 되고, ${student.name} 학생은 모든 기기에서 로그아웃됩니다.`,
      confirmLabel: '재설정',
      destructive: true,
    });
    if (confirmed) reset.mutate(undefined, { onSuccess: onReset });
  }

  if (!student.username) {
    return <p className="text-ink-soft text-sm">아직 아이디가 없는 학생입니다. 초대 링크를 보내주세요.</p>;
  }
  if (!reset.data) {
    return (
      <Button variant="secondary" icon={KeyRound} loading={reset.isPending} onClick={ask}>
        비밀번호 재설정
      </Button>
    );
  }
  return (
    <div className="grid gap-3">
      <CopyField label="아이디" value={reset.data.username} />
      <CopyField label="새 비밀번호" value={reset.data.password} hint="이 화면을 벗어나면 다시 볼 수 없습니다." />
    </div>
  );
}
