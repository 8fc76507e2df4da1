import { useMutation } from '@tanstack/react-query';
import { PlugZap } from 'lucide-react';
import { useRef } from 'react';
import { useForm } from 'react-hook-form';
import type { ModelSettings } from '../../../contract/calls/model-settings.ts';
import { MODEL_PROVIDERS, modelDefaults } from '../../../contract/model-settings.ts';
import { api } from '../../api/client.ts';
import { errorMessage, hasStatus } from '../../api/errors.ts';
import { useApi } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { DescriptionList } from '../../ui/description-list.tsx';
import { Form, FormActions } from '../../ui/form.tsx';
import { formatNumber } from '../../ui/format.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { toast } from '../../ui/toast.tsx';
import { UnsavedGuard } from '../../ui/unsaved-guard.tsx';
import { ModelDisclosure } from './model-disclosure.tsx';
import { ConnectionFields, OptionFields } from './model-fields.tsx';
import { type ModelValues, toBody, toValues } from './model-form-values.ts';
import { ModelTrialResult } from './model-trial.tsx';

const NOT_MARKING =
  '서버의 환경 변수 NONSUL_JUDGE가 다른 채점 방식을 지정하고 있어, 언어 모델은 채점에 쓰이지 않습니다';

function describe({ provider, model, may_mark, problem }: ModelSettings): string {
  if (!provider) return '연결하면 문장 첨삭과 문단 고쳐 쓰기, 수리논술 채점, 채점 포인트 제안을 AI가 맡습니다.';
  return `${may_mark && !problem ? '사용 중' : '저장된 모델'}: ${MODEL_PROVIDERS[provider].name} · ${model}`;
}

export function LanguageModelSettings() {
  return (
    <QueryView query={useApi('GET /settings/model')} back={false}>
      {(settings) => (
        <Section title="언어 모델" description={describe(settings)}>
          <div className="space-y-5">
            {!settings.may_mark && <Alert tone="warning" title={NOT_MARKING} />}
            {settings.problem && (
              <Alert tone="danger" title="AI 채점이 멈춰 있습니다">
                {settings.problem}
              </Alert>
            )}
            {settings.set_by_variables.includes('provider') ? (
              <ModelOfVariables settings={settings} />
            ) : (
              <ModelForm settings={settings} />
            )}
          </div>
        </Section>
      )}
    </QueryView>
  );
}

/** Without values, it tests the model in force. */
const useTrial = () =>
  useMutation({
    mutationFn: (values: ModelValues | null) =>
      api('POST /settings/model/test', { body: { settings: values && toBody(values) } }),
  });

function TrialOutcome({ trial: { isPending, error, data } }: { trial: ReturnType<typeof useTrial> }) {
  return (
    <div aria-live="polite" className="empty:hidden">
      {isPending && <Alert title="시험용 답안을 채점하고 있습니다">모델에 따라 몇 분이 걸리기도 합니다.</Alert>}
      {error && (
        <Alert tone="danger" title="연결 시험 실패">
          {errorMessage(error, '연결을 시험하지 못했습니다.')}
        </Alert>
      )}
      {data && <ModelTrialResult trial={data} />}
    </div>
  );
}

function ModelOfVariables({ settings }: { settings: ModelSettings }) {
  const trial = useTrial();
  const values = toValues(settings);
  const defaults = modelDefaults(values.provider);
  const limit = (name: 'daily_limit' | 'student_daily_limit') => `${formatNumber(settings[name] ?? defaults[name])}건`;
  return (
    <>
      <Alert tone="neutral" title="서버의 환경 변수로 지정된 모델입니다">
        환경 변수(NONSUL_LLM_PROVIDER 등)가 이 화면의 설정보다 우선합니다. 여기서 바꾸려면 서버 관리자가 그 변수를
        지워야 합니다.
      </Alert>
      <DescriptionList
        columns={3}
        items={[
          { label: '모델', value: settings.model },
          { label: '학원의 하루 한도', value: limit('daily_limit') },
          { label: '학생 한 명의 하루 한도', value: limit('student_daily_limit') },
        ]}
      />
      <ModelDisclosure values={values} />
      <FormActions>
        <Button variant="secondary" icon={PlugZap} loading={trial.isPending} onClick={() => trial.mutate(null)}>
          연결 시험
        </Button>
      </FormActions>
      <TrialOutcome trial={trial} />
    </>
  );
}

function ModelForm({ settings }: { settings: ModelSettings }) {
  const confirm = useConfirm();
  const form = useForm<ModelValues>({ defaultValues: toValues(settings) });
  const version = useRef(settings.version);
  const trial = useTrial();
  const reload = useApi('GET /settings/model').refetch;

  function show(saved: ModelSettings, message: string) {
    version.current = saved.version;
    form.reset(toValues(saved));
    toast.success(message);
  }
  const saving = useMutation({
    mutationFn: (values: ModelValues) =>
      api('PUT /settings/model', { body: { ...toBody(values), version: version.current } }),
    onSuccess: (saved) => show(saved, '언어 모델 설정 저장 완료'),
    // The heading then names the other save's model, and a second press replaces it knowingly.
    onError: async (error) => {
      if (hasStatus(error, 409)) version.current = (await reload()).data?.version ?? version.current;
    },
  });
  const removal = useMutation({
    mutationFn: () => api('DELETE /settings/model'),
    onSuccess: (saved) => {
      trial.reset();
      saving.reset();
      show(saved, '언어 모델을 껐습니다');
    },
    onError: (error) => toast.destructive(errorMessage(error, '언어 모델을 끄지 못했습니다.')),
  });

  async function remove() {
    const description =
      '저장된 API 키를 지우고, 이제부터 답안을 보내지 않습니다. 이미 나온 결과는 그대로 남고, 수리논술 답안은 강사의 채점을 기다립니다.';
    if (await confirm({ title: '언어 모델을 끌까요?', description, confirmLabel: '끄기', destructive: true }))
      removal.mutate();
  }
  function forgetOutcomes() {
    if (saving.isError) saving.reset();
    // A result must not seem to vouch for settings that it did not try.
    if (!trial.isIdle) trial.reset();
  }

  return (
    <Form
      className="space-y-5"
      onSubmit={form.handleSubmit((values) => saving.mutate(values))}
      onChange={forgetOutcomes}
    >
      <ConnectionFields form={form} settings={settings} />
      <OptionFields form={form} settings={settings} />
      <ModelDisclosure values={form.watch()} />
      {saving.error && (
        <Alert
          tone="danger"
          title={settings.provider ? '저장하지 않았습니다. 이전 설정을 그대로 씁니다' : '저장하지 않았습니다'}
        >
          {errorMessage(saving.error, '언어 모델 설정 저장에 실패했습니다.')}
        </Alert>
      )}
      <FormActions>
        {settings.provider && (
          <Button variant="ghost" className="sm:mr-auto" loading={removal.isPending} onClick={remove}>
            언어 모델 끄기
          </Button>
        )}
        <Button
          variant="secondary"
          icon={PlugZap}
          loading={trial.isPending}
          onClick={() => trial.mutate(form.getValues())}
        >
          연결 시험
        </Button>
        <Button type="submit" loading={saving.isPending}>
          {settings.provider ? '저장' : '저장하고 켜기'}
        </Button>
      </FormActions>
      <TrialOutcome trial={trial} />
      <UnsavedGuard when={form.formState.isDirty} />
    </Form>
  );
}
