import { FileQuestion } from 'lucide-react';
import { EmptyState } from '../../ui/empty-state.tsx';

export const NoQuestions = ({ className }: { className?: string }) => (
  <EmptyState
    icon={FileQuestion}
    title="등록된 문제가 없습니다."
    description="관리자에게 문의해주세요."
    className={className}
  />
);
