import { House } from 'lucide-react';
import { ButtonLink } from '../../ui/button.tsx';
import { NoticePage } from './notice-page.tsx';

export function NotFoundPage() {
  return (
    <NoticePage status="404" title="페이지를 찾을 수 없습니다" message="주소가 바뀌었거나 잘못 입력되었습니다.">
      <ButtonLink to="/" icon={House}>
        홈으로 <span lang="en">(Return to Home)</span>
      </ButtonLink>
    </NoticePage>
  );
}
