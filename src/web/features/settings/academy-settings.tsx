import { useMutation } from '@tanstack/react-query';
import { History } from 'lucide-react';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { HIGHEST_BASE_SCORE } from '../../../contract/base-score.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { merge } from '../../../contract/merge.ts';
import type { BasedOn } from '../../../contract/revisions.ts';
import { api, type Reply } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { useApi } from '../../api/queries.ts';
import { conflictIn } from '../../shared/revisions/conflict.ts';
import { HistoryDialog } from '../../shared/revisions/history-dialog.tsx';
import { SaveConflict } from '../../shared/revisions/save-conflict.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { Field } from '../../ui/field.tsx';
import { Form, FormActions } from '../../ui/form.tsx';
import { Input } from '../../ui/input.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { toast } from '../../ui/toast.tsx';
import { UnsavedGuard } from '../../ui/unsaved-guard.tsx';

const FIELDS = [
  { name: 'name', label: '학원 이름', max: LIMITS.nameCharacters, hint: '첫 화면과 약관에 운영자로 표시됩니다.' },
  { name: 'contact', label: '연락처', max: LIMITS.titleCharacters, hint: '전화번호나 이메일 주소를 적습니다.' },
  {
    name: 'contact_url',
    label: '문의 링크',
    max: LIMITS.linkCharacters,
    hint: '메뉴의 ‘문의하기’가 여는 주소입니다. https://, http:// 또는 mailto:로 시작합니다.',
  },
  {
    name: 'privacy_officer',
    label: '개인정보 보호책임자',
    max: LIMITS.titleCharacters,
    hint: '직책과 이름을 적습니다.',
  },
  {
    name: 'retention',
    label: '보유 기간',
    max: LIMITS.titleCharacters,
    hint: '예: 수강 종료 후 1년. 자동으로 삭제되지 않으므로, 기간이 지난 학생은 학생관리에서 직접 삭제해야 합니다.',
  },
] as const;

const LABELS = { name: '학원 이름', default_base_score: '새 논술 문제의 기본 점수' };

type Settings = Reply<'GET /settings'>;

const valuesOf = ({ academy, default_base_score }: Settings) => ({
  academy,
  default_base_score: String(default_base_score),
});
type Values = ReturnType<typeof valuesOf>;

const checkBaseScore = (text: string) =>
  (/^\d+$/.test(text.trim()) && Number(text) <= HIGHEST_BASE_SCORE) ||
  `0에서 ${HIGHEST_BASE_SCORE} 사이의 정수로 입력해주세요.`;

export function AcademySettings() {
  return (
    <QueryView query={useApi('GET /settings', {}, { gcTime: 0 })} back={false}>
      {(settings) => <AcademyForm settings={settings} />}
    </QueryView>
  );
}

function AcademyForm({ settings }: { settings: Settings }) {
  // What the form's values began from, which a refetch of `settings` does not change.
  const [base, setBase] = useState(settings);
  const [showsHistory, setShowsHistory] = useState(false);
  const form = useForm<Values>({ defaultValues: valuesOf(base) });

  /** Shows what is now stored, keeping whatever has been typed since `shown`. */
  function moveOn(stored: Settings, shown: Values) {
    const { value } = merge(shown, form.getValues(), valuesOf(stored));
    setBase(stored);
    form.reset(valuesOf(stored));
    form.reset(value, { keepDefaultValues: true });
  }

  const saving = useMutation({
    mutationFn: ({ values, resolution }: { values: Values; resolution?: BasedOn['resolution'] }) =>
      api('PUT /settings', { body: { ...values, version: base.version, resolution } }),
    onSuccess: (saved, { values }) => {
      moveOn(saved, values);
      toast.success('학원 정보 저장 완료');
    },
  });
  const save = (resolution?: BasedOn['resolution']) =>
    form.handleSubmit((values) => saving.mutate({ values, resolution }));
  const conflict = conflictIn(saving.error);

  return (
    <Form className="grid gap-6" onSubmit={save()} onChange={() => saving.isError && saving.reset()}>
      <Section
        title="학원 정보"
        description={
          <>
            <a href="/privacy" target="_blank" rel="noreferrer" className="link">
              개인정보처리방침
            </a>
            과{' '}
            <a href="/terms" target="_blank" rel="noreferrer" className="link">
              이용약관
            </a>
            에 실려 누구나 볼 수 있습니다. 두 문서가 학원의 실제 운영과 맞는지 확인해주세요.
          </>
        }
      >
        <div className="grid gap-5 md:grid-cols-2">
          {FIELDS.map(({ name, label, max, hint }) => (
            <Field key={name} label={label} hint={hint}>
              <Input autoComplete="off" maxLength={max} {...form.register(`academy.${name}`)} />
            </Field>
          ))}
        </div>
      </Section>
      <Section title="점수" description="총점은 기본 점수에 채점 기준별 점수를 더하고 분량 감점을 뺀 값입니다.">
        <Field
          label={LABELS.default_base_score}
          hint="0으로 두면 100점을 모두 채점 기준에 나눕니다. 이미 등록한 문제는 바뀌지 않습니다."
          error={form.formState.errors.default_base_score?.message}
        >
          <Input
            inputMode="numeric"
            autoComplete="off"
            className="max-w-28"
            {...form.register('default_base_score', { validate: checkBaseScore })}
          />
        </Field>
      </Section>
      <SaveConflict
        labels={LABELS}
        conflict={conflict && { ...conflict, resolve: (keep) => save({ keep, version: conflict.version })() }}
      />
      {saving.error && !conflict && (
        <Alert tone="danger" title={errorMessage(saving.error, '학원 정보 저장에 실패했습니다.')} />
      )}
      <FormActions>
        {settings.version > 0 && (
          <Button variant="secondary" icon={History} onClick={() => setShowsHistory(true)}>
            기록
          </Button>
        )}
        <Button type="submit" loading={saving.isPending}>
          저장
        </Button>
      </FormActions>
      {showsHistory && (
        <SettingsHistory onRestored={(saved) => moveOn(saved, valuesOf(base))} onClose={() => setShowsHistory(false)} />
      )}
      <UnsavedGuard when={form.formState.isDirty} />
    </Form>
  );
}

function SettingsHistory({ onRestored, onClose }: { onRestored: (saved: Settings) => void; onClose: () => void }) {
  return (
    <HistoryDialog
      title="학원 정보 수정 기록"
      query={useApi('GET /settings/revisions', {}, { gcTime: 0 })}
      labels={LABELS}
      restore={(value, basedOn) => api('PUT /settings', { body: { ...value, ...basedOn } })}
      onRestored={(saved) => {
        toast.success('학원 정보를 이전 내용으로 되돌렸습니다');
        onRestored(saved);
        onClose();
      }}
      onClose={onClose}
    />
  );
}
