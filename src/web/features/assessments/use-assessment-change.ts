import type { Assessment, Endings } from '../../../contract/calls/assessments.ts';
import type { Raw } from '../../../contract/calls.ts';
import { api } from '../../api/client.ts';
import { ApiError, hasStatus } from '../../api/errors.ts';
import { useConfirm } from '../../ui/confirm.tsx';
import { formatNumber } from '../../ui/format.ts';

type Change = Raw<'PATCH /assessments/:id', 'body'>;

/** The teacher was asked, and chose not to end anyone's attempt. */
export class ChangeDeclined extends ApiError {
  constructor() {
    super(409, { detail: '저장하지 않았습니다. 학생들의 응시는 그대로 이어집니다.' });
  }
}

const questionAbout = ({ writing, not_started }: Endings) => ({
  title: `학생 ${formatNumber(writing + not_started)}명의 응시를 지금 끝내시겠습니까?`,
  description: [
    '바꾼 마감이나 시험 시간이 이미 지났습니다.',
    writing > 0 && `응시 중인 ${formatNumber(writing)}명은 지금까지 쓴 답안이 바로 자동 제출됩니다.`,
    not_started > 0 && `아직 시작하지 않은 ${formatNumber(not_started)}명은 미제출 종료가 됩니다.`,
  ]
    .filter(Boolean)
    .join('\n'),
  confirmLabel: '저장하고 끝내기',
  destructive: true,
});

/** Saves a change, first asking if it would end attempts. It asks again if more would end by the time of the answer. */
export function useAssessmentChange(id: number) {
  const confirm = useConfirm();
  return async function save(change: Change, accepted: Endings = { writing: 0, not_started: 0 }): Promise<Assessment> {
    try {
      return await api('PATCH /assessments/:id', { params: { id }, body: { ...change, accepted_endings: accepted } });
    } catch (error) {
      if (!hasStatus(error, 409) || !error.body.endings) throw error;
      const endings = error.body.endings as Endings;
      if (await confirm(questionAbout(endings))) return save(change, endings);
      throw new ChangeDeclined();
    }
  };
}
