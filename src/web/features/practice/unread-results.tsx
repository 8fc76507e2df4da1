import { MailOpen } from 'lucide-react';
import type { UnreadResult } from '../../../contract/calls/home.ts';
import { useStudentApi } from '../../api/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { formatDate } from '../../ui/format.ts';
import { QueryView } from '../../ui/query-view.tsx';

const NEWS = { reply: '선생님 답변', result: '새 결과', changed: '새 첨삭' };

export const useUnreadResults = () => useStudentApi('GET /results/unread', undefined, { gcTime: 0 });

export function UnreadResults({ query }: { query: ReturnType<typeof useUnreadResults> }) {
  return (
    <QueryView query={query} skeleton={null} back={false} errorMessage="새 결과를 불러오는데 실패했습니다.">
      {({ items }) =>
        items.length > 0 && (
          <section>
            <h2 className="mb-3 font-bold text-[1.0625rem]">아직 읽지 않은 결과</h2>
            <ul aria-label="읽지 않은 결과" className="card divide-y border-accent-line">
              {items.map((result) => (
                <Row key={result.submission_id} result={result} />
              ))}
            </ul>
          </section>
        )
      }
    </QueryView>
  );
}

function Row({ result: { submission_id, title, submitted_at, answers } }: { result: UnreadResult }) {
  return (
    <li className="flex items-center gap-3 p-4 sm:px-5">
      <div className="min-w-0 flex-1">
        <p className="font-bold">
          {title}{' '}
          {[...new Set(answers.map(({ news }) => news))].map((news) => (
            <Badge key={news} tone="accent" className="mr-1">
              {NEWS[news]}
            </Badge>
          ))}
        </p>
        <p className="mt-0.5 text-ink-muted text-sm">
          {answers.map(({ label }) => label).join(', ')} ·{' '}
          <span className="whitespace-nowrap">{formatDate(submitted_at)} 제출</span>
        </p>
      </div>
      <ButtonLink
        variant="secondary"
        icon={MailOpen}
        to={`/student/submissions/${submission_id}/results?answer=${answers[0]?.answer_id}`}
      >
        읽기
      </ButtonLink>
    </li>
  );
}
