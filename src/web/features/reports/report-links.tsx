import { ChartColumn, Download } from 'lucide-react';
import { urlOf } from '../../api/client.ts';
import { ButtonLink, buttonClass } from '../../ui/button.tsx';

export function ReportLink({ assessmentId }: { assessmentId: number }) {
  return (
    <ButtonLink variant="secondary" icon={ChartColumn} to={`/assessments/${assessmentId}/report`}>
      성적 분석
    </ButtonLink>
  );
}

export function WorkbookLink({ assessmentId }: { assessmentId: number | string }) {
  return (
    <a
      download
      href={urlOf('GET /assessments/:id/scores.xlsx', { params: { id: assessmentId } })}
      className={buttonClass({ variant: 'secondary' })}
    >
      <Download aria-hidden size="1.15em" />
      엑셀 내려받기
    </a>
  );
}
