import { type ReactNode, Suspense, useState } from 'react';
import { Alert } from '../../ui/alert.tsx';
import { lazyOr } from '../../ui/lazy-or.ts';
import { Segmented } from '../../ui/segmented.tsx';
import { Spinner } from '../../ui/spinner.tsx';

const NotLoaded = () => (
  <Alert tone="warning">이전 첨삭을 불러오지 못했습니다. 인터넷에 연결된 뒤 새로 고치면 볼 수 있습니다.</Alert>
);

const EarlierFeedback = lazyOr(async () => (await import('./earlier-feedback.tsx')).EarlierFeedback, NotLoaded);

const VIEWS = [
  { value: 'feedback', label: '이전 첨삭' },
  { value: 'passages', label: '논제와 제시문' },
] as const;

/** Beside a rewrite: the earlier feedback, or the passages. */
export function FeedbackFrame({ assessmentId, children }: { assessmentId: number; children: ReactNode }) {
  const [view, setView] = useState<(typeof VIEWS)[number]['value']>('feedback');
  return (
    <>
      <Segmented label="함께 볼 내용" options={VIEWS} value={view} onChange={setView} className="mb-5 w-full" />
      <div hidden={view !== 'feedback'}>
        <Suspense fallback={<Spinner label="이전 첨삭을 불러오는 중" />}>
          <EarlierFeedback assessmentId={assessmentId} />
        </Suspense>
      </div>
      <div hidden={view !== 'passages'}>{children}</div>
    </>
  );
}
