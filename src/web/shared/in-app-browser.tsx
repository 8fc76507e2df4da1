// Links mostly arrive by messenger, and open in that app's own browser. Google logs nobody in there, and it may not print.
import { Alert } from '../ui/alert.tsx';
import { buttonClass } from '../ui/button.tsx';
import { CopyField } from '../ui/copy-field.tsx';

const isInKakaoTalk = () => navigator.userAgent.includes('KAKAOTALK');

/** `; wv)` marks every Android web view. On iOS each app names itself. */
export const isInAppBrowser = () =>
  /KAKAOTALK|NAVER\(inapp|DaumApps|BAND\/|Instagram|FBAN|FBAV|\bLine\/|; wv\)/.test(navigator.userAgent);

/** The ways to get `url` into the phone's own browser. Only KakaoTalk has a link for that. */
export function OpenOutside({ url }: { url: string }) {
  return (
    <div className="grid gap-5">
      {isInKakaoTalk() && (
        <a href={`kakaotalk://web/openExternal?url=${encodeURIComponent(url)}`} className={buttonClass({ size: 'lg' })}>
          다른 브라우저로 열기
        </a>
      )}
      <CopyField label="주소" value={url} hint="복사해서 Chrome이나 Safari의 주소창에 붙여 넣어도 됩니다." />
    </div>
  );
}

export function PrintOutsideNotice() {
  if (!isInAppBrowser()) return null;
  return (
    <Alert tone="warning" title="앱 안의 브라우저에서는 인쇄가 되지 않을 수 있습니다" className="m-4 print:hidden">
      <p className="mb-3">인쇄 창이 열리지 않으면 Chrome이나 Safari에서 이 주소를 열고 다시 로그인하세요.</p>
      <OpenOutside url={location.href} />
    </Alert>
  );
}
