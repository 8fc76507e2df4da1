import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useRef } from 'react';
import { useNavigate } from 'react-router';
import type { Review } from '../../../contract/calls/reviews.ts';
import { useSpotlight } from '../../shared/evaluation/spotlight.ts';
import { toast } from '../../ui/toast.tsx';
import { AnswerPane } from './answer-pane.tsx';
import { DeskHeader } from './desk-header.tsx';
import { DeskNotices } from './desk-notices.tsx';
import { LeaveGuard } from './leave-guard.tsx';
import { MarkerResult } from './marker-result.tsx';
import { PointList } from './point-list.tsx';
import { QueueBar } from './queue-bar.tsx';
import { ReviewFooter } from './review-footer.tsx';
import { ReviewForm } from './review-form.tsx';
import { useDeskKeys } from './use-desk-keys.ts';
import { usePointCursor } from './use-point-cursor.ts';
import type { QueueRun } from './use-queue-run.ts';
import type { MarkingTerm } from './use-remarking.ts';
import { type SaveKind, useReviewEditor } from './use-review-editor.ts';

interface ReviewDeskProps {
  review: Review;
  title: string;
  term: MarkingTerm;
  /** To other features' pages about this answer. */
  links?: ReactNode;
  back: { to: string; label: string };
  /** The kinds of save after which the teacher goes back. */
  leavesAfter: readonly SaveKind[];
  /** In a queue, an approval leads to the next answer instead. */
  run?: QueueRun;
}

const COLUMN = 'relative min-w-0 space-y-2 p-3 xl:overflow-y-auto';

function announce(kind: SaveKind, isUpdate: boolean, saved: Review) {
  if (kind === 'approve' && saved.handed_in)
    return toast.success('승인 요청 완료', '강사가 승인하면 학생에게 공개됩니다.');
  if (kind === 'approve') return toast.success('검수 완료', '첨삭이 완료되어 학생에게 공개됩니다.');
  const next = saved.may_release ? '검수 완료를 누르면 학생에게 공개됩니다.' : '강사가 승인하면 학생에게 공개됩니다.';
  toast.success(
    isUpdate ? '리뷰 업데이트 완료' : '리뷰 저장 완료',
    saved.status === 'approved' ? '학생이 보는 결과에도 반영되었습니다.' : next,
  );
}

/** A corrected transcript has other results, so its desk starts afresh. */
export const deskKey = ({ id, answer_content }: Review) => `${id} ${answer_content}`;

/** The one screen on which an answer is reviewed: its text, then the verdicts, then the scores. Key it with `deskKey`. */
export function ReviewDesk({ review, title, term, back, leavesAfter, run, links }: ReviewDeskProps) {
  const navigate = useNavigate();
  const editor = useReviewEditor(review, (kind, saved) => {
    if (run && kind === 'approve') return run.advance(saved);
    announce(kind, review.teacher_review !== null, saved);
    if (leavesAfter.includes(kind)) navigate(back.to, { replace: true });
  });
  const spotlight = useSpotlight(editor.subject.evaluation?.evaluated_at);
  const cursor = usePointCursor(editor);
  const showsPages = review.answer_content === '' || review.text_unconfirmed;
  const textRef = useRef<HTMLDivElement>(null);
  useDeskKeys({
    Escape() {
      spotlight.clear();
      getSelection()?.removeAllRanges();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      textRef.current?.focus({ preventScroll: true });
    },
  });

  return (
    // The negative margins take back the page's padding, so that the desk and the site's footer fill one window.
    <div className="flex flex-col gap-2.5 max-sm:-mt-3 lg:-mx-4 lg:-mt-6 lg:-mb-12 lg:h-[calc(100dvh-3.75rem)] lg:min-h-[34rem]">
      <DeskHeader review={review} title={title} back={back}>
        {run && <QueueBar run={run} />}
        {links}
      </DeskHeader>
      <DeskNotices review={review} editor={editor} />
      <div
        className={clsx(
          'grid min-h-0 flex-1 gap-2.5 lg:grid-cols-[minmax(0,1fr)_20rem] lg:grid-rows-1 max-lg:[&_:is(input,textarea,button)]:scroll-mb-36',
          !showsPages && 'xl:grid-cols-[minmax(0,1fr)_minmax(34.5rem,50%)]',
        )}
      >
        <AnswerPane review={review} editor={editor} spotlight={spotlight} point={cursor.current} textRef={textRef} />
        {/* One scrolling column on a narrow desk, and two that scroll apart on a wide one, unless pages need the room. */}
        <div
          className={clsx(
            'card relative min-h-0 overflow-y-auto',
            showsPages ? 'divide-y' : 'max-xl:divide-y xl:grid xl:grid-cols-[53fr_47fr] xl:grid-rows-1 xl:divide-x',
          )}
        >
          <section aria-label="자동 채점과 판정" className={COLUMN}>
            <MarkerResult review={review} term={term} editor={editor} />
            {cursor.rows.length > 0 && <PointList editor={editor} cursor={cursor} />}
          </section>
          <ReviewForm editor={editor} className={COLUMN} />
        </div>
      </div>
      <ReviewFooter review={review} editor={editor} run={run} />
      <LeaveGuard draft={editor.draft} />
    </div>
  );
}
