import { useState } from 'react';
import type { DeskWork, Review, ReviewAction } from '../../../contract/calls/reviews.ts';
import type { Side } from '../../../korean/merge-text.ts';
import { useTeaches } from '../../shared/policy.ts';
import { DifferenceList } from '../../shared/revisions/difference-list.tsx';
import { SaveConflict } from '../../shared/revisions/save-conflict.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { formatDateTime } from '../../ui/format.ts';
import { decisionLabels } from './decision-labels.ts';
import { mergeWork } from './draft-kind.ts';
import { OutdatedRubricNotice } from './rubric-change.tsx';
import type { ReviewEditor } from './use-review-editor.ts';

const DONE_ELSEWHERE: Record<ReviewAction, string> = {
  saved: '첨삭을 저장했습니다',
  approved: '검수를 마쳐 학생에게 공개했습니다',
  withdrawn: '검수를 취소했습니다',
  rerun: '답안을 다시 채점하게 했습니다',
};

/** What has happened to this answer away from this page, and the choices that it calls for. */
export function DeskNotices({ review, editor }: { review: Review; editor: ReviewEditor }) {
  const { conflict, draft, changeElsewhere: change, subject, work } = editor;
  const [readRevision, setReadRevision] = useState(0);
  const teaches = useTeaches();
  const overlaps = draft.conflict !== null || work.revision < review.revision;
  return (
    <div aria-live="polite" className="shrink-0 space-y-2 empty:hidden lg:max-h-[60%] lg:overflow-y-auto">
      {conflict && <SaveConflict conflict={conflict} labels={decisionLabels(subject)} />}
      {!conflict && draft.conflict && <DraftConflict editor={editor} {...draft.conflict} />}
      {change && !conflict && readRevision < review.revision && (
        <Alert
          className="py-1.5!"
          action={
            <Button variant="ghost" size="sm" onClick={() => setReadRevision(review.revision)}>
              확인
            </Button>
          }
        >
          그사이 {change.teacher_name} 선생님이{' '}
          {change.hands_in ? '승인을 요청했습니다' : DONE_ELSEWHERE[change.action]}.{' '}
          {overlaps
            ? '같은 부분을 고친 곳이 있어, 저장하기 전에 어느 쪽을 남길지 묻습니다.'
            : '이 화면에도 반영했습니다.'}
        </Alert>
      )}
      {review.other_drafts.map(({ teacher_name, saved_at }) => (
        <Alert key={teacher_name} tone="warning" className="py-2!">
          {teacher_name} 선생님도 이 답안을 첨삭하고 있습니다. ({formatDateTime(saved_at)})
        </Alert>
      ))}
      {review.rubric_changed && teaches && (
        <OutdatedRubricNotice
          scope={{ id: review.assessment_id, question_id: review.question_id }}
          beforeOpening={draft.autosave.flush}
        >
          문제의 채점 기준이 바뀌었습니다. 이 답안은 바뀌기 전의 기준으로 채점되어 있습니다.
        </OutdatedRubricNotice>
      )}
    </div>
  );
}

function DraftConflict({ editor, base, theirs }: { editor: ReviewEditor; base: DeskWork; theirs: DeskWork }) {
  const { autosave, value: mine } = editor.draft;
  const choose = (keep: Side) =>
    autosave.resolve(mergeWork(base, mine, theirs, keep).value, keep === 'mine' ? theirs : mine);
  return (
    <Alert tone="danger" title="다른 곳에서도 같은 부분을 고쳤습니다">
      <p className="mb-3">어느 쪽으로 이어서 쓸지 골라 주세요. 고르지 않은 쪽은 기록에서 다시 불러올 수 있습니다.</p>
      <DifferenceList
        differences={mergeWork(base, mine, theirs).overlaps}
        labels={decisionLabels(editor.subject)}
        sides={{ mine: '이 화면', theirs: '다른 곳' }}
      />
      <div className="mt-3 flex flex-wrap gap-2">
        <Button variant="secondary" size="sm" onClick={() => choose('mine')}>
          이 화면의 내용 쓰기
        </Button>
        <Button variant="secondary" size="sm" onClick={() => choose('theirs')}>
          다른 곳의 내용 쓰기
        </Button>
      </div>
    </Alert>
  );
}
