import { useMutation } from '@tanstack/react-query';
import { Wifi, WifiOff } from 'lucide-react';
import type { Network } from '../../../contract/calls/operations.ts';
import { isLocalAddress } from '../../../contract/local-address.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { queryClient, useApi } from '../../api/queries.ts';
import { QrCode } from '../../shared/qr-code.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Field } from '../../ui/field.tsx';
import { Select } from '../../ui/input.tsx';
import { QueryView } from '../../ui/query-view.tsx';

const IF_IT_FAILS = [
  '학생의 기기가 이 컴퓨터와 같은 공유기에 연결되어 있어야 합니다. 모바일 데이터나 손님용 와이파이로는 열리지 않습니다.',
  'Windows 방화벽이 Node.js를 허용할지 물으면 ‘허용’을 누르세요. 창을 놓쳤다면 ‘Windows 보안 > 방화벽 및 네트워크 보호 > 방화벽에서 앱 허용’에서 허용합니다.',
  '수업 중에는 이 컴퓨터가 절전 모드로 들어가지 않게 해주세요.',
  '공유기가 이 컴퓨터에 다른 주소를 주면 접속 주소도 바뀝니다. 공유기 설정에서 주소를 고정해 두면 좋습니다.',
];

export function NetworkSettings() {
  return (
    <QueryView query={useApi('GET /settings/network')} back={false}>
      {(network) => <NetworkSection {...network} />}
    </QueryView>
  );
}

function NetworkSection({ switchable, open, url, addresses }: Network) {
  const confirm = useConfirm();
  const change = useMutation({
    mutationFn: (body: { open: boolean; address?: string }) => api('PUT /settings/network', { body }),
    onSuccess: (network) => queryClient.setQueryData(['GET /settings/network', {}], network),
  });

  async function close() {
    const thisDevice = isLocalAddress(location.href)
      ? ''
      : '\n지금 쓰는 이 화면도 끊기며, 다시 켜는 것은 논술 첨삭실을 실행한 컴퓨터에서만 할 수 있습니다.';
    const description = `답안을 쓰고 있는 학생을 포함해 다른 기기의 접속이 모두 끊깁니다.${thisDevice}`;
    if (await confirm({ title: '학생 접속을 끌까요?', description, confirmLabel: '끄기', destructive: true })) {
      change.mutate({ open: false });
    }
  }

  return (
    <Section
      title="학생 접속"
      description={
        switchable
          ? '켜면 학원 와이파이에 연결한 휴대전화와 컴퓨터에서 들어올 수 있습니다. 초대 링크에도 이 주소가 쓰입니다.'
          : '접속 주소는 서버의 설정(NONSUL_PUBLIC_URL, NONSUL_HOST)으로 정해져 있습니다.'
      }
      actions={
        switchable && (
          <>
            <Badge tone={open ? 'success' : 'neutral'}>{open ? '켜짐' : '꺼짐'}</Badge>
            <Button
              variant={open ? 'secondary' : 'primary'}
              icon={open ? WifiOff : Wifi}
              loading={change.isPending}
              onClick={open ? close : () => change.mutate({ open: true })}
            >
              {open ? '학생 접속 끄기' : '학생 접속 켜기'}
            </Button>
          </>
        )
      }
    >
      <div className="grid gap-5">
        {change.isError && <Alert tone="danger" title={errorMessage(change.error, '학생 접속을 바꾸지 못했습니다.')} />}
        {!open && <p className="text-ink-soft">지금은 논술 첨삭실을 실행한 컴퓨터에서만 열립니다.</p>}
        {open && !url && (
          <Alert tone="warning" title="이 컴퓨터가 네트워크에 연결되어 있지 않습니다">
            랜선이나 와이파이를 연결하면 접속 주소가 나타납니다.
          </Alert>
        )}
        {url && (
          <div className="flex flex-wrap items-center justify-center gap-6">
            <QrCode text={url} label="접속 주소 QR 코드" className="size-52 shrink-0 rounded-lg border" />
            <div className="grid min-w-0 flex-1 basis-64 gap-4">
              <CopyField label="접속 주소" value={url} hint="휴대전화 카메라로 QR 코드를 찍어 열리는지 확인하세요." />
              {addresses.length > 1 && (
                <Field label="네트워크" hint="주소가 열리지 않으면 다른 것을 골라보세요.">
                  <Select
                    value={new URL(url).hostname}
                    onChange={(event) => change.mutate({ open: true, address: event.target.value })}
                  >
                    {addresses.map(({ adapter, address }) => (
                      <option key={address} value={address}>
                        {address} ({adapter})
                      </option>
                    ))}
                  </Select>
                </Field>
              )}
            </div>
          </div>
        )}
        {switchable && open && (
          <div className="border-t pt-4 text-ink-soft text-sm">
            <h3 className="mb-1.5 font-semibold text-ink">학생의 기기에서 열리지 않으면</h3>
            <ul className="list-disc space-y-1 pl-5">
              {IF_IT_FAILS.map((advice) => (
                <li key={advice}>{advice}</li>
              ))}
            </ul>
            <p className="mt-3 text-ink-muted">
              이 주소는 학원 안에서만 열리고 암호화되지 않으니, 비밀번호가 걸린 학원 와이파이에서만 쓰세요. 집에서도
              접속하려면 도메인과 HTTPS가 필요합니다.
            </p>
          </div>
        )}
      </div>
    </Section>
  );
}
