import { useState } from 'react';
import { useForm } from 'react-hook-form';
import type { Assessment, Participant } from '../../../contract/calls/assessments.ts';
import { api } from '../../api/client.ts';
import { useSaveForm } from '../../shared/use-save-form.ts';
import { Alert } from '../../ui/alert.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { formatDateTime } from '../../ui/format.ts';
import { Input } from '../../ui/input.tsx';
import { SaveActions } from '../../ui/save-actions.tsx';
import { toast } from '../../ui/toast.tsx';
import { isMinutes, MINUTES_RANGE } from './timing-fields.tsx';
import type { LiveParticipant } from './use-progress.ts';

const USUAL_EXTRA_MINUTES = 10;
const USUAL_REOPENING_MINUTES = 60;

interface TimeDialogProps {
  assessment: Assessment;
  participant: LiveParticipant;
  onClose: () => void;
}

export function ExtendDialog({ assessment, participant, onClose }: TimeDialogProps) {
  const params = { id: assessment.id, student_id: participant.student_id };
  // As it was when the dialog opened, so that trying again after a lost reply adds the minutes once.
  const [extra_minutes] = useState(participant.extra_minutes);
  const ending = participant.deadline_at && `지금은 ${formatDateTime(participant.deadline_at)}에 끝납니다. `;
  return (
    <MinutesDialog
      title={`${participant.student.name} 학생의 시간 연장`}
      description={`${ending ?? ''}이 학생의 시간만 늘어나며, 쓰던 답안은 그대로 이어집니다. 늘린 시간은 되돌릴 수 없습니다.`}
      label="더 줄 시간(분)"
      initial={USUAL_EXTRA_MINUTES}
      action="연장"
      save={(minutes) =>
        api('POST /assessments/:id/participants/:student_id/extend', { params, body: { minutes, extra_minutes } })
      }
      onClose={onClose}
    />
  );
}

export function ReopenDialog({ assessment, participant, onClose }: TimeDialogProps) {
  const params = { id: assessment.id, student_id: participant.student_id };
  const answers = participant.answered_questions ? `답안 ${participant.answered_questions}건이` : '답안이';
  const timed = assessment.duration_minutes !== null || Boolean(assessment.settings.due_at);
  return (
    <MinutesDialog
      title={`${participant.student.name} 학생의 평가 다시 열기`}
      description={
        participant.has_submitted
          ? `제출한 ${answers} 작성 중인 글로 돌아가, 학생이 이어 쓰고 다시 제출합니다.\n지금의 제출과 자동 채점 결과는 지워집니다. 강사가 첨삭을 저장한 답안은 다시 열 수 없습니다.`
          : '제출한 답안 없이 시간이 끝났습니다. 다시 열면 이 학생만 새로 응시할 수 있습니다.'
      }
      label="지금부터 줄 시간(분)"
      hint={timed ? '학생이 들어오지 않아도 지금부터 시간이 흐릅니다.' : '비워 두면 시간 제한이 없습니다.'}
      initial={timed ? (assessment.duration_minutes ?? USUAL_REOPENING_MINUTES) : null}
      action="다시 열기"
      save={(minutes) =>
        api('POST /assessments/:id/participants/:student_id/reopen', { params, body: { minutes: minutes || null } })
      }
      onClose={onClose}
    />
  );
}

interface MinutesDialogProps {
  title: string;
  description: string;
  label: string;
  hint?: string;
  /** Null starts empty, and lets it stay so. */
  initial: number | null;
  action: string;
  save: (minutes: string) => Promise<Participant>;
  onClose: () => void;
}

function MinutesDialog({ title, description, label, hint, initial, action, save, onClose }: MinutesDialogProps) {
  const form = useForm({ defaultValues: { minutes: String(initial ?? '') } });
  const { submit, error, busy } = useSaveForm(form, {
    check: ({ minutes }) =>
      isMinutes(minutes) || (initial === null && !minutes.trim())
        ? undefined
        : { field: 'minutes' as const, message: MINUTES_RANGE },
    save: ({ minutes }) => save(minutes.trim()),
    failure: `${action}에 실패했습니다.`,
    onSaved: ({ deadline_at }) => {
      toast.success(`${action} 완료`, deadline_at ? `${formatDateTime(deadline_at)}까지 쓸 수 있습니다.` : undefined);
      onClose();
    },
  });
  return (
    <Dialog open size="sm" title={title} description={description} onClose={onClose}>
      <Form onSubmit={submit} className="grid gap-5">
        <Field label={label} hint={hint} required={initial !== null} error={error?.cause ? undefined : error?.message}>
          <Input inputMode="numeric" {...form.register('minutes')} />
        </Field>
        {error?.cause && (
          <Alert tone="danger" title={`${action} 실패`}>
            {error.message}
          </Alert>
        )}
        <SaveActions label={action} busy={busy} cancel={onClose} />
      </Form>
    </Dialog>
  );
}
