import { QrCode } from 'lucide-react';
import { useApi } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { formatNumber } from '../../ui/format.ts';
import { QueryView } from '../../ui/query-view.tsx';

interface ClassInvitesProps {
  /** The class whose slips are being made. */
  making: string | undefined;
  onMake: (className: string) => void;
}

/** The classes, each with the button that makes its slips. */
export function ClassInvites({ making, onMake }: ClassInvitesProps) {
  return (
    <Section
      title="반 선택"
      description="아직 가입하지 않은 학생의 초대 링크를 QR 코드로 만들어, 잘라서 나누어 줄 수 있게 인쇄합니다."
    >
      <QueryView query={useApi('GET /classes')} errorMessage="반 목록을 불러오는데 실패했습니다." back={false}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState
              title="아직 반이 없습니다"
              description="학생 정보에 반을 적거나, 반이 적힌 명단을 가져오세요."
            />
          ) : (
            <>
              <Alert tone="warning" title="새로 만들면 그 학생들의 이전 초대 링크는 쓸 수 없습니다">
                이미 나누어 준 초대장도 마찬가지입니다. 가입을 마친 학생에게는 영향이 없습니다.
              </Alert>
              <ul className="mt-2 divide-y">
                {items.map(({ name, students, not_joined }) => (
                  <li key={name} className="flex items-center gap-3 py-3">
                    <div className="min-w-0 flex-1">
                      <p className="font-medium">{name}</p>
                      <p className="text-ink-muted text-sm">
                        {formatNumber(students)}명{' '}
                        {not_joined > 0 ? `중 ${formatNumber(not_joined)}명 가입 전` : '모두 가입'}
                      </p>
                    </div>
                    <Button
                      variant="secondary"
                      icon={QrCode}
                      aria-label={`${name} 초대장 만들기`}
                      disabled={not_joined === 0 || (making !== undefined && making !== name)}
                      loading={making === name}
                      onClick={() => onMake(name)}
                    >
                      초대장 만들기
                    </Button>
                  </li>
                ))}
              </ul>
            </>
          )
        }
      </QueryView>
    </Section>
  );
}
