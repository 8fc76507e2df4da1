import { useMutation } from '@tanstack/react-query';
import { useForm } from 'react-hook-form';
import type { Academy } from '../../../contract/calls/academy.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { useApi } from '../../api/queries.ts';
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

export function AcademySettings() {
  return (
    <QueryView query={useApi('GET /settings')} back={false}>
      {({ academy }) => <AcademyForm academy={academy} />}
    </QueryView>
  );
}

function AcademyForm({ academy }: { academy: Academy }) {
  const form = useForm<Academy>({ defaultValues: academy });
  const saving = useMutation({
    mutationFn: (values: Academy) => api('PUT /settings', { body: { academy: values } }),
    onSuccess: (_saved, sent) => {
      form.reset(sent, { keepValues: true });
      toast.success('학원 정보 저장 완료');
    },
  });
  return (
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
      <Form
        className="grid gap-5 md:grid-cols-2"
        onSubmit={form.handleSubmit((values) => saving.mutate(values))}
        onChange={() => saving.isError && saving.reset()}
      >
        {FIELDS.map(({ name, label, max, hint }) => (
          <Field key={name} label={label} hint={hint}>
            <Input autoComplete="off" maxLength={max} {...form.register(name)} />
          </Field>
        ))}
        {saving.error && (
          <Alert
            tone="danger"
            className="col-span-full"
            title={errorMessage(saving.error, '학원 정보 저장에 실패했습니다.')}
          />
        )}
        <FormActions className="col-span-full">
          <Button type="submit" loading={saving.isPending}>
            저장
          </Button>
        </FormActions>
      </Form>
      <UnsavedGuard when={form.formState.isDirty} />
    </Section>
  );
}
