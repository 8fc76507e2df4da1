import { History, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Assessment } from '../../../contract/calls/assessments.ts';
import { statusOf } from '../../../contract/participant-status.ts';
import { sum } from '../../../contract/scores.ts';
import { api } from '../../api/client.ts';
import { useRemoval } from '../../shared/use-removal.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { formatNumber } from '../../ui/format.ts';
import { AssessmentHistory, EditDialog } from './edit-dialogs.tsx';
import { enterAnswersPath } from './paths.ts';

async function deletionQuestion({ id, title, kind }: Assessment) {
  const { participants } = await api('GET /assessments/:id/progress', { params: { id } });
  const statuses = participants.map(statusOf);
  const count = (...wanted: typeof statuses) => statuses.filter((status) => wanted.includes(status)).length;
  const [writing, absent, submitted] = [count('writing'), count('absent'), count('submitted', 'autoSubmitted')];
  const late = sum(participants.map(({ late_answers }) => late_answers));
  const fateOfDrafts = kind === 'assigned' ? '지금까지 저장된 답안이 자동 제출됩니다' : '쓰던 글을 더는 열 수 없습니다';
  return {
    title: `‘${title}’ 평가를 삭제하시겠습니까?`,
    description: [
      '평가가 목록에서 사라지고, 성적 분석과 엑셀 내려받기도 할 수 없게 됩니다.',
      writing > 0 && `응시 중인 ${formatNumber(writing)}명은 ${fateOfDrafts}.`,
      absent > 0 && `아직 시작하지 않은 ${formatNumber(absent)}명은 응시할 수 없게 됩니다.`,
      late > 0 && `늦게 도착해 아직 받지 않은 글 ${formatNumber(late)}건은 더는 받을 수 없습니다.`,
      submitted > 0 && `이미 제출된 ${formatNumber(submitted)}건의 답안과 결과는 그대로 남습니다.`,
    ]
      .filter(Boolean)
      .join('\n'),
  };
}

export function AssessmentActions({ assessment }: { assessment: Assessment }) {
  const [dialog, setDialog] = useState<'edit' | 'history'>();
  const close = () => setDialog(undefined);
  const removal = useRemoval({
    question: () => deletionQuestion(assessment),
    remove: () => api('DELETE /assessments/:id', { params: { id: assessment.id } }),
    done: '평가 삭제 완료',
    failure: '평가 삭제에 실패했습니다.',
    leaveTo: '/',
  });
  return (
    <>
      <Button variant="danger-ghost" icon={Trash2} {...removal}>
        삭제
      </Button>
      {assessment.version > 0 && (
        <Button variant="secondary" icon={History} onClick={() => setDialog('history')}>
          기록
        </Button>
      )}
      <Button variant="secondary" icon={Pencil} onClick={() => setDialog('edit')}>
        수정
      </Button>
      <ButtonLink variant="secondary" to={enterAnswersPath(assessment)}>
        응시하기
      </ButtonLink>
      {dialog === 'edit' && <EditDialog assessment={assessment} onClose={close} />}
      {dialog === 'history' && <AssessmentHistory assessment={assessment} onClose={close} />}
    </>
  );
}
