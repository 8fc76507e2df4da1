import { Printer } from 'lucide-react';
import { ButtonLink } from '../../ui/button.tsx';

const LABELS = { submissions: '첨삭지 인쇄', assessments: '첨삭지 인쇄', 'exam-papers': '시험지 인쇄' };

export function PrintLink({ of, id }: { of: keyof typeof LABELS; id: number }) {
  return (
    <ButtonLink to={`/print/${of}/${id}`} variant="secondary" icon={Printer}>
      {LABELS[of]}
    </ButtonLink>
  );
}
