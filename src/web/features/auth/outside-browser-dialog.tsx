import { buttonClass } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';

/** Google refuses to log anyone in inside another app's browser, and invites mostly arrive by KakaoTalk. */
export const isInKakaoTalk = () => navigator.userAgent.includes('KAKAOTALK');

/** Moves to `path` in the phone's own browser before the login begins, since its cookie would stay behind. */
export function OutsideBrowserDialog({ path, onClose }: { path: string; onClose: () => void }) {
  const url = `${location.origin}${path}`;
  return (
    <Dialog
      open
      size="sm"
      title="다른 브라우저에서 열어주세요"
      description="카카오톡 안에서는 구글 로그인을 쓸 수 없습니다. Chrome이나 Safari에서 이어서 하세요."
      onClose={onClose}
    >
      <div className="grid gap-5">
        <a href={`kakaotalk://web/openExternal?url=${encodeURIComponent(url)}`} className={buttonClass({ size: 'lg' })}>
          다른 브라우저로 열기
        </a>
        <CopyField label="주소" value={url} hint="열리지 않으면 복사해서 브라우저 주소창에 붙여 넣으세요." />
      </div>
    </Dialog>
  );
}
