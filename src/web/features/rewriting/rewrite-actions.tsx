import { useMutation } from '@tanstack/react-query';
import { GitCompareArrows, PencilLine } from 'lucide-react';
import { useNavigate } from 'react-router';
import { byRole } from '../../../contract/by-role.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { LEAVES_PAGE, useApi } from '../../api/queries.ts';
import { useCurrentUser } from '../../shared/session.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.tsx';

interface RewriteActionsProps {
  answerId: number;
  scored?: boolean;
  size?: 'sm' | 'md';
}

/** Links to an answer's comparisons and, for its student once it has a score, the way to write it again. */
export function RewriteActions(props: RewriteActionsProps) {
  // A score that arrives while the page is open changes what is allowed, so the links are fetched afresh.
  return <Actions key={String(props.scored)} {...props} />;
}

function Actions({ answerId, scored = false, size = 'sm' }: RewriteActionsProps) {
  const isStudent = byRole(useCurrentUser(), { student: true, owner: false, teacher: false, assistant: false });
  const navigate = useNavigate();
  const params = { id: answerId };
  const links = useApi('GET /answers/:id/rewrite', { params }).data;
  const start = useMutation({
    meta: LEAVES_PAGE,
    mutationFn: () => api('POST /answers/:id/rewrite', { params }),
    onSuccess: ({ id }) => navigate(`/student/assessments/${id}/start`),
    onError: (error) =>
      toast.destructive('다시 쓸 수 없습니다', errorMessage(error, '다시 쓰기를 시작하지 못했습니다.')),
  });
  if (!links) return null;

  const rewrittenId = links.rewrite?.answer_id;
  const compare = (id: number, label: string) => (
    <ButtonLink
      to={`${isStudent ? '/student' : ''}/answers/${id}/comparison`}
      variant="secondary"
      size={size}
      icon={GitCompareArrows}
    >
      {label}
    </ButtonLink>
  );
  return (
    <>
      {links.round > 0 && compare(answerId, '이전 글과 비교')}
      {rewrittenId && compare(rewrittenId, '다시 쓴 글과 비교')}
      {isStudent && scored && !rewrittenId && links.blocked && (
        <p className="text-ink-muted text-xs">{links.blocked}</p>
      )}
      {isStudent && scored && !rewrittenId && !links.blocked && (
        <Button size={size} icon={PencilLine} loading={start.isPending} onClick={() => start.mutate()}>
          {links.rewrite ? '이어서 다시 쓰기' : '다시 쓰기'}
        </Button>
      )}
    </>
  );
}
