import { AlarmClock, CloudOff } from 'lucide-react';
import { isUnsent } from '../../shared/autosave/autosave.ts';
import { Alert } from '../../ui/alert.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import type { Answering } from './use-answering.ts';

function explain({ attempt, drafts, photos, leftOver, standing }: Answering): string {
  const unsaved = isUnsent(drafts.status);
  if (photos.changing) return '올리던 사진을 마저 보내고 있습니다. 이 화면을 닫지 마세요.';
  const whereItIs = unsaved
    ? '아래에 그대로 남아 있고, 연결되는 대로 서버에 따로 보관합니다.'
    : `서버에 따로 보관했습니다.${attempt.kind === 'practice' ? '' : ' 선생님이 받아 주면 답안이 됩니다.'}`;
  if (attempt.has_submitted) {
    return leftOver
      ? `서버에 마지막으로 저장된 글이 제출되었습니다. 그 뒤에 쓴 부분은 제출되지 않았고, ${whereItIs}`
      : '마감 전에 서버에 도착한 답안이 제출되었습니다.';
  }
  if (!standing || drafts.status === 'offline') {
    return unsaved
      ? '서버에 연결되지 않아 마지막에 쓴 부분을 보내지 못했습니다. 마감 전에 서버에 저장된 글까지만 제출됩니다. 화면의 글은 이 기기에 남아 있으니 선생님께 알려주세요.'
      : '쓴 글은 서버에 저장되어 있어 자동으로 제출됩니다. 다시 연결되면 결과로 이동합니다.';
  }
  if (!standing.expired) return '저장된 답안을 제출하고 있습니다. 잠시만 기다려주세요.';
  return leftOver
    ? `마감 전에 서버에 저장된 글이 없어 제출되지 않았습니다. 화면의 글은 ${whereItIs}`
    : '작성한 답안이 없어 제출되지 않았습니다. 선생님이 다시 열어주면 이 화면에서 이어서 쓸 수 있습니다.';
}

/** What becomes of the text now that the time is up. */
export function TimeUpNotice({ answering }: { answering: Answering }) {
  const { submission_id } = answering.attempt;
  const lost = [...new Set(answering.photos.lost)];
  return (
    <div role="alert">
      <Alert
        tone="warning"
        icon={answering.standing ? AlarmClock : CloudOff}
        title="시험 시간이 끝났습니다."
        className="rounded-none border-x-0 border-t-0 sm:px-6"
        action={
          submission_id && (
            <ButtonLink size="sm" to={`/student/submissions/${submission_id}/results`}>
              내 결과 보기
            </ButtonLink>
          )
        }
      >
        {explain(answering)}
        {lost.length > 0 && (
          <p className="mt-2 font-semibold text-danger">제출되지 않은 사진이 있습니다. 선생님께 알려주세요.</p>
        )}
        <ul>
          {lost.map((page) => (
            <li key={page}>{page}</li>
          ))}
        </ul>
      </Alert>
    </div>
  );
}
