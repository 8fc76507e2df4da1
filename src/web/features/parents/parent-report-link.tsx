import { FileUser } from 'lucide-react';
import { ButtonLink } from '../../ui/button.tsx';

/** With no student, the page asks for a class. */
export function ParentReportLink({ studentId }: { studentId?: number }) {
  return (
    <ButtonLink
      variant="secondary"
      icon={FileUser}
      to={`/print/parent-reports${studentId ? `?student=${studentId}` : ''}`}
    >
      학부모 리포트
    </ButtonLink>
  );
}
