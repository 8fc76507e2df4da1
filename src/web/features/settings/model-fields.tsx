import { useMutation } from '@tanstack/react-query';
import { List } from 'lucide-react';
import type { UseFormReturn } from 'react-hook-form';
import { MODEL_LIMITS, type ModelSettings } from '../../../contract/calls/model-settings.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { MODEL_PROVIDERS, MODEL_RANGES, type ModelEffort, modelDefaults } from '../../../contract/model-settings.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Field } from '../../ui/field.tsx';
import { formatNumber } from '../../ui/format.ts';
import { Input, Select } from '../../ui/input.tsx';
import { addressOf, type ModelValues } from './model-form-values.ts';

interface FieldsProps {
  form: UseFormReturn<ModelValues>;
  settings: ModelSettings;
}

const BY_VARIABLE = '서버의 환경 변수로 정해져 있어 여기서 바꿀 수 없습니다.';
const VERBATIM = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false } as const;

const EFFORTS: Record<ModelEffort, string> = { none: '생각하지 않음', low: '낮음', medium: '보통', high: '높음' };

const NUMBERS = [
  { name: 'daily_limit', label: '학원의 하루 한도(건)', hint: '넘은 논술 답안은 기본 자동 채점 결과를 받습니다.' },
  { name: 'student_daily_limit', label: '학생 한 명의 하루 한도(건)', hint: '강사가 요청한 재평가는 세지 않습니다.' },
  { name: 'timeout_seconds', label: '응답 대기 시간(초)', hint: '느린 컴퓨터에서 돌리는 모델이라면 늘립니다.' },
  { name: 'max_output_tokens', label: '출력 한도(토큰)', hint: '응답이 잘리면 두 배로 한 번 더 요청합니다.' },
] as const;

function AddressField({ form }: Pick<FieldsProps, 'form'>) {
  const { baseUrl } = MODEL_PROVIDERS[form.watch('provider')];
  const hint = baseUrl
    ? '중계 서버를 거칠 때만 적습니다.'
    : 'llama.cpp, Ollama, vLLM 등의 주소입니다. 보통 /v1로 끝납니다.';
  return (
    <Field label="서버 주소" hint={hint} required={!baseUrl}>
      <Input
        inputMode="url"
        maxLength={LIMITS.linkCharacters}
        placeholder={baseUrl ?? 'http://127.0.0.1:8080/v1'}
        {...VERBATIM}
        {...form.register('base_url')}
      />
    </Field>
  );
}

export function ConnectionFields({ form, settings }: FieldsProps) {
  const { provider, base_url, api_key, model } = form.watch();
  const { needsKey, baseUrl } = MODEL_PROVIDERS[provider];
  const address = addressOf({ provider, base_url });
  const hasKey = settings.has_key && settings.provider === provider && settings.base_url === address;
  const listing = useMutation({
    mutationFn: (body: Pick<ModelValues, 'provider' | 'base_url' | 'api_key'>) =>
      api('POST /settings/model/list', { body }),
  });
  // A list or a failure belongs to the connection that it was asked of.
  const isCurrent = JSON.stringify(listing.variables) === JSON.stringify({ provider, base_url, api_key });
  const models = isCurrent ? listing.data?.models : undefined;
  const newKeyHint = needsKey
    ? '암호화해서 저장하며, 다시 보여 주지 않습니다.'
    : '키가 필요 없는 서버라면 비워 둡니다.';

  function forgetOtherProvider() {
    for (const name of ['base_url', 'api_key', 'model', 'effort'] as const) form.setValue(name, '');
    form.setValue('vision', false);
  }

  return (
    <div className="grid gap-5 md:grid-cols-2">
      <Field label="제공자">
        <Select {...form.register('provider', { onChange: forgetOtherProvider })}>
          {Object.entries(MODEL_PROVIDERS).map(([value, { name }]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
      {!baseUrl && <AddressField form={form} />}
      <Field
        label="API 키"
        required={needsKey && !hasKey}
        hint={hasKey ? '저장된 키가 있습니다. 바꿀 때만 입력합니다.' : newKeyHint}
      >
        <Input
          type="password"
          maxLength={MODEL_LIMITS.keyCharacters}
          {...VERBATIM}
          autoComplete="new-password"
          {...form.register('api_key')}
        />
      </Field>
      <Field
        label="모델 이름"
        required
        hint={models?.length === 0 ? '이 서버의 목록에는 모델이 없습니다.' : '목록을 불러와 고르거나 직접 입력합니다.'}
        error={isCurrent && listing.error ? errorMessage(listing.error, '모델 목록을 불러오지 못했습니다.') : undefined}
      >
        <div className="flex gap-2">
          <Input maxLength={LIMITS.titleCharacters} {...VERBATIM} {...form.register('model')} />
          <Button
            variant="secondary"
            icon={List}
            className="shrink-0"
            loading={listing.isPending}
            onClick={() => listing.mutate({ provider, base_url, api_key })}
          >
            목록 불러오기
          </Button>
        </div>
      </Field>
      {models && models.length > 0 && (
        <Field label={`모델 목록(${models.length}개)`}>
          <Select
            value={models.includes(model) ? model : ''}
            onChange={({ target }) => form.setValue('model', target.value, { shouldDirty: true })}
          >
            <option value="">모델을 고르세요</option>
            {[...new Set(models)].map((name) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
        </Field>
      )}
    </div>
  );
}

export function OptionFields({ form, settings }: FieldsProps) {
  const provider = form.watch('provider');
  const isFixed = (name: keyof ModelValues) => settings.set_by_variables.includes(name);
  const hintFor = (name: keyof ModelValues, hint: string) => (isFixed(name) ? BY_VARIABLE : hint);
  return (
    <>
      <Checkbox
        label="그림과 손글씨 사진도 보내기"
        hint={hintFor(
          'vision',
          '이미지를 읽는 모델일 때만 켭니다. 제시문의 그래프를 보고 채점하고, 손글씨를 글로 옮길 수 있습니다.',
        )}
        disabled={isFixed('vision')}
        {...form.register('vision')}
      />
      <details>
        <summary className="w-fit cursor-pointer font-medium text-sm">한도와 세부 설정</summary>
        <div className="mt-4 grid gap-5 md:grid-cols-2">
          {NUMBERS.map(({ name, label, hint }) => (
            <Field
              key={name}
              label={label}
              hint={hintFor(name, `${hint} 최대 ${formatNumber(MODEL_RANGES[name][1])}.`)}
            >
              <Input
                inputMode="numeric"
                placeholder={`기본값 ${formatNumber(modelDefaults(provider)[name])}`}
                readOnly={isFixed(name)}
                {...form.register(name)}
              />
            </Field>
          ))}
          <Field
            label="생각하는 정도"
            hint={hintFor('effort', '높을수록 느리고 비쌉니다. CLOVA Studio는 ‘생각하지 않음’이어야 합니다.')}
          >
            <Select disabled={isFixed('effort')} {...form.register('effort')}>
              <option value="">모델의 기본값</option>
              {Object.entries(EFFORTS).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </Select>
          </Field>
          {MODEL_PROVIDERS[provider].baseUrl && <AddressField form={form} />}
        </div>
      </details>
    </>
  );
}
