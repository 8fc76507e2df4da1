import { ArrowLeft } from 'lucide-react';
import { useLocation, useNavigate } from 'react-router';
import { Button } from './button.tsx';

/** Goes to `to`, or else one step back. On a page opened directly there is no step back, so it goes home. */
export function BackButton({ to }: { to?: string }) {
  const navigate = useNavigate();
  const openedDirectly = useLocation().key === 'default';
  return (
    <Button
      variant="secondary"
      icon={ArrowLeft}
      onClick={() => (to || openedDirectly ? navigate(to ?? '/') : navigate(-1))}
    >
      돌아가기
    </Button>
  );
}
