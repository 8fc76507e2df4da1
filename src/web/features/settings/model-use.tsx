import { useMutation } from '@tanstack/react-query';
import { useForm } from 'react-hook-form';
import { MODEL_LIMITS, type ModelPrices, type ModelUse } from '../../../contract/calls/model-settings.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { useApi } from '../../api/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { Field, FieldError } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { formatDate, formatNumber } from '../../ui/format.ts';
import { Input } from '../../ui/input.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { toast } from '../../ui/toast.tsx';

type Row = ModelUse['total'] & { day?: string };
type PriceValues = Record<keyof ModelPrices, string>;

const COLUMNS: Column<Row>[] = [
  { header: '날짜', cell: ({ day }) => (day ? formatDate(day) : '합계') },
  { header: '건수', align: 'right', cell: ({ answers }) => formatNumber(answers) },
  { header: '입력 토큰', align: 'right', cell: ({ input_tokens }) => formatNumber(input_tokens) },
  { header: '출력 토큰', align: 'right', cell: ({ output_tokens }) => formatNumber(output_tokens) },
  { header: '예상 비용', align: 'right', cell: ({ cost }) => (cost === null ? '-' : `${formatNumber(cost)}원`) },
];

const PRICES = [
  { name: 'input_price', label: '입력 100만 토큰당(원)' },
  { name: 'output_price', label: '출력 100만 토큰당(원)' },
] as const;

const DESCRIPTION = `최근 ${MODEL_LIMITS.daysOfUse}일, 한국 시간 기준입니다. 비용은 아래 단가로 계산한 어림값이며, 캐시 할인과 환율에 따라 청구액과 다릅니다.`;

const asTyped = ({ input_price, output_price }: ModelPrices): PriceValues => ({
  input_price: String(input_price ?? ''),
  output_price: String(output_price ?? ''),
});
const digitsOf = (typed: string) => typed.replace(/[,\s원]/g, '');
const priceOf = (typed: string) => (digitsOf(typed) ? Number(digitsOf(typed)) : null);
const checkPrice = (typed: string) =>
  (/^(\d+(\.\d+)?)?$/.test(digitsOf(typed)) && (priceOf(typed) ?? 0) <= MODEL_LIMITS.wonPerMillionTokens) ||
  `0부터 ${formatNumber(MODEL_LIMITS.wonPerMillionTokens)}까지의 숫자를 입력해주세요.`;

/** Shown once there is a model, or anything that one has used. */
export function ModelUseSection({ hasModel }: { hasModel: boolean }) {
  return (
    <QueryView query={useApi('GET /settings/model/use')} back={false}>
      {({ days, total, ...prices }) =>
        (hasModel || days.length > 0) && (
          <Section title="AI 사용량" description={DESCRIPTION}>
            <PriceForm prices={prices} />
            <DataTable<Row>
              label="날짜별 AI 사용량"
              columns={COLUMNS}
              rows={days.length > 1 ? [total, ...days] : days}
              rowKey={({ day }) => day ?? 'total'}
              empty={<p className="text-ink-muted text-sm">아직 사용한 기록이 없습니다.</p>}
            />
          </Section>
        )
      }
    </QueryView>
  );
}

function PriceForm({ prices }: { prices: ModelPrices }) {
  const form = useForm<PriceValues>({ defaultValues: asTyped(prices) });
  const { dirtyFields } = form.formState;
  const saving = useMutation({
    // Only what was changed, so that a page opened earlier does not undo another's save.
    mutationFn(values: PriceValues) {
      const changed = PRICES.filter(({ name }) => dirtyFields[name]).map(({ name }) => [name, priceOf(values[name])]);
      return api('PUT /settings/model/prices', { body: Object.fromEntries(changed) });
    },
    onSuccess(saved) {
      form.reset(asTyped(saved));
      toast.success('단가 저장 완료');
    },
  });
  return (
    <Form className="mb-5 space-y-2" onSubmit={form.handleSubmit((values) => saving.mutate(values))}>
      <div className="grid items-start gap-3 sm:grid-cols-[1fr_1fr_auto]">
        {PRICES.map(({ name, label }) => (
          <Field key={name} label={label} error={form.formState.errors[name]?.message}>
            <Input inputMode="decimal" autoComplete="off" {...form.register(name, { validate: checkPrice })} />
          </Field>
        ))}
        <Button type="submit" variant="secondary" className="sm:mt-7" loading={saving.isPending}>
          단가 적용
        </Button>
      </div>
      <FieldError>{saving.error ? errorMessage(saving.error, '단가를 저장하지 못했습니다.') : undefined}</FieldError>
    </Form>
  );
}
