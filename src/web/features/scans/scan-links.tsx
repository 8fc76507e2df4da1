import { Printer, ScanLine } from 'lucide-react';
import { ButtonLink } from '../../ui/button.tsx';

export const AnswerSheetsLink = ({ assessmentId }: { assessmentId: number }) => (
  <ButtonLink to={`/print/assessments/${assessmentId}/answer-sheets`} variant="secondary" icon={Printer}>
    답안지 인쇄
  </ButtonLink>
);

export const ScansLink = ({ assessmentId }: { assessmentId: number }) => (
  <ButtonLink to={`/assessments/${assessmentId}/scans`} variant="secondary" icon={ScanLine}>
    스캔 올리기
  </ButtonLink>
);
