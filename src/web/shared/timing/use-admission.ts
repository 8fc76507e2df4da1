import type { StudentAssessment } from '../../../contract/calls/assessments.ts';
import { useApi } from '../../api/queries.ts';
import { formatDateTime } from '../../ui/format.ts';
import { hasTimeTerms } from './time-terms.tsx';

const RECHECK_MS = 5000;

/** Whether a student can go in now, by the server's clock, and what they should know first. */
export function useAdmission(assessment: StudentAssessment): { open: boolean; advice: string | null } {
  const { id, settings, started_at, duration_minutes, deadline_at, has_submitted } = assessment;
  const reading = useApi(
    'GET /assessments/:id/clock',
    { params: { id } },
    { enabled: hasTimeTerms(assessment) && !has_submitted, refetchInterval: RECHECK_MS, gcTime: 0 },
  ).data;

  if (reading?.expired ?? assessment.expired) {
    return { open: false, advice: '제출한 답안 없이 시간이 끝났습니다. 선생님이 다시 열어주면 응시할 수 있습니다.' };
  }
  if (started_at) {
    return { open: true, advice: deadline_at && '시간이 흐르고 있습니다. 마감되면 저장된 글이 자동으로 제출됩니다.' };
  }
  if (settings.opens_at && reading && Date.parse(reading.server_time) < Date.parse(settings.opens_at)) {
    return {
      open: false,
      advice: `아직 열리지 않았습니다. ${formatDateTime(settings.opens_at)}에 시작할 수 있습니다.`,
    };
  }
  if (!duration_minutes) return { open: true, advice: deadline_at && '마감되면 저장된 글이 자동으로 제출됩니다.' };
  const minutes = duration_minutes + assessment.extra_minutes;
  const cutShort = deadline_at ? ' 마감 시각이 먼저 오면 그때 끝납니다.' : '';
  return {
    open: true,
    advice: `시작하면 문제가 보이고 ${minutes}분이 흐르기 시작합니다. 화면을 닫아도 시간은 멈추지 않고, 시간이 끝나면 저장된 글이 자동으로 제출됩니다.${cutShort}`,
  };
}
