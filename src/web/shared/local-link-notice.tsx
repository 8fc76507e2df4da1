import { isLocalAddress } from '../../contract/local-address.ts';
import { Alert } from '../ui/alert.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { useRunsAcademy } from './policy.ts';

/** Warns that a link is about to be handed to a student whose device cannot open it. */
export function LocalLinkNotice({ url, className }: { url: string | undefined; className?: string }) {
  const runsAcademy = useRunsAcademy();
  if (!url || !isLocalAddress(url)) return null;
  return (
    <Alert
      tone="warning"
      title="이 링크는 이 컴퓨터에서만 열립니다"
      className={className}
      action={
        runsAcademy && (
          <ButtonLink to="/settings?tab=network" variant="secondary" size="sm">
            학생 접속 설정
          </ButtonLink>
        )
      }
    >
      학생이 자기 기기에서 열게 하려면 {!runsAcademy && '원장님이 '}학생 접속을 켠 뒤 링크를 다시 만들어주세요.
    </Alert>
  );
}
