import { OpenOutside } from '../../shared/in-app-browser.tsx';
import { Dialog } from '../../ui/dialog.tsx';

/** Moves to `path` in the phone's own browser before the login begins, since its cookie would stay behind. */
export function OutsideBrowserDialog({ path, onClose }: { path: string; onClose: () => void }) {
  return (
    <Dialog
      open
      size="sm"
      title="다른 브라우저에서 열어주세요"
      description="카카오톡이나 네이버 같은 앱 안에서는 구글 로그인을 쓸 수 없습니다. Chrome이나 Safari에서 이어서 하세요."
      onClose={onClose}
    >
      <OpenOutside url={`${location.origin}${path}`} />
    </Dialog>
  );
}
