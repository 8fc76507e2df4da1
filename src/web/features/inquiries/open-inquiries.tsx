import { ChevronRight } from 'lucide-react';
import { Link } from 'react-router';
import { useApi } from '../../api/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Section } from '../../ui/card.tsx';
import { formatDateTime, formatNumber } from '../../ui/format.ts';
import { QueryView } from '../../ui/query-view.tsx';

const REFRESH_MS = 30_000;

/** Nothing while no question waits. */
export function OpenInquiries() {
  const query = useApi('GET /inquiries', undefined, { refetchInterval: REFRESH_MS });
  return (
    <QueryView query={query} skeleton={null} back={false} errorMessage="학생 질문을 불러오는데 실패했습니다.">
      {({ total, items }) =>
        total > 0 && (
          <Section title={`답변을 기다리는 질문 ${formatNumber(total)}건`} className="mb-5 border-accent-line">
            <ul aria-label="답변을 기다리는 질문" className="-mb-2 divide-y border-t">
              {items.map((one) => (
                <li key={one.id}>
                  <Link
                    to={`/evaluations/${one.review_id}/review`}
                    state={{ opensInquiries: true }}
                    className="-mx-2 flex items-center gap-3 rounded-lg px-2 py-3 hover:bg-paper"
                  >
                    <div className="min-w-0 flex-1">
                      <p className="line-clamp-2">
                        <b className="mr-1 font-semibold">{one.student_name}</b> {one.text}
                      </p>
                      <p className="mt-0.5 text-ink-muted text-sm">
                        {one.assessment_title} · {one.question_label} ·{' '}
                        <span className="whitespace-nowrap">{formatDateTime(one.asked_at)}</span>{' '}
                        <Badge tone={one.is_mine ? 'accent' : 'neutral'}>
                          {one.is_mine ? '내 첨삭' : one.marker_name ? `${one.marker_name} 첨삭` : '자동 채점'}
                        </Badge>
                      </p>
                    </div>
                    <ChevronRight aria-hidden className="size-4 shrink-0 text-control" />
                  </Link>
                </li>
              ))}
            </ul>
          </Section>
        )
      }
    </QueryView>
  );
}
