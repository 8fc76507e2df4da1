import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';

export function PhotosNotLoaded({ retry }: { retry: () => unknown }) {
  const action = (
    <Button variant="secondary" size="sm" onClick={() => retry()}>
      다시 불러오기
    </Button>
  );
  return (
    <Alert tone="warning" action={action}>
      사진을 불러오지 못했습니다.
    </Alert>
  );
}
