import { useState } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import type { Assessment } from '../../../contract/calls/assessments.ts';
import { useApi } from '../../api/queries.ts';
import { HistoryDialog } from '../../shared/revisions/history-dialog.tsx';
import { SaveConflict } from '../../shared/revisions/save-conflict.tsx';
import { useSaveForm } from '../../shared/use-save-form.ts';
import { Alert } from '../../ui/alert.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { SaveActions } from '../../ui/save-actions.tsx';
import { toast } from '../../ui/toast.tsx';
import {
  type AssessmentValues,
  bodyOf,
  checkFields,
  RELEASE_LABELS,
  SettingsFields,
  TitleFields,
  valuesOf,
} from './assessment-fields.tsx';
import { ChangeDeclined, useAssessmentChange } from './use-assessment-change.ts';

const LABELS = {
  ...RELEASE_LABELS,
  title: '평가명',
  opens_at: '응시 시작',
  due_at: '제출 마감',
  duration_minutes: '시험 시간(분)',
  paper: '시험지의 시간',
};

interface DialogProps {
  assessment: Assessment;
  onClose: () => void;
}

/** The time controls drop seconds, so a time that was not touched is left out instead of being sent back rounded. */
function changeOf(values: AssessmentValues, opened: AssessmentValues) {
  const { settings, ...texts } = bodyOf(values);
  const { opens_at, due_at, ...others } = settings;
  const times = { ...(values.opens !== opened.opens && { opens_at }), ...(values.due !== opened.due && { due_at }) };
  return { ...texts, settings: { ...others, ...times } };
}

export function EditDialog({ assessment, onClose }: DialogProps) {
  const [opened] = useState(() => valuesOf(assessment));
  const form = useForm({ defaultValues: opened });
  const save = useAssessmentChange(assessment.id);
  const { submit, error, conflict, busy } = useSaveForm(form, {
    check: checkFields,
    version: assessment.version,
    save: (values, basedOn) => save({ ...changeOf(values, opened), ...basedOn }),
    failure: '평가 수정에 실패했습니다.',
    onSaved: () => {
      toast.success('평가 수정 완료');
      onClose();
    },
  });
  return (
    <Dialog open title="평가 수정" onClose={onClose}>
      <FormProvider {...form}>
        <Form onSubmit={submit} className="grid gap-5">
          <TitleFields />
          {!['practice', 'rewrite'].includes(assessment.kind) && (
            <SettingsFields paperMinutes={assessment.exam_paper.duration_minutes} />
          )}
          <SaveConflict conflict={conflict} labels={LABELS} />
          {error?.cause instanceof ChangeDeclined ? (
            <Alert tone="info">{error.message}</Alert>
          ) : (
            error && (
              <Alert tone="danger" title={error.cause ? '평가 수정 실패' : '입력 오류'}>
                {error.message}
              </Alert>
            )
          )}
          <SaveActions label="저장" busy={busy} cancel={onClose} />
        </Form>
      </FormProvider>
    </Dialog>
  );
}

export function AssessmentHistory({ assessment: { id }, onClose }: DialogProps) {
  const save = useAssessmentChange(id);
  return (
    <HistoryDialog
      title="평가 수정 기록"
      query={useApi('GET /assessments/:id/revisions', { params: { id } }, { gcTime: 0 })}
      labels={LABELS}
      restore={(value, basedOn) => save({ ...value, ...basedOn })}
      onRestored={() => {
        toast.success('평가를 이전 내용으로 되돌렸습니다');
        onClose();
      }}
      onClose={onClose}
    />
  );
}
