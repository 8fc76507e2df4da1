import { VERDICT_LABELS } from '../../../contract/feedback.ts';
import { findingKey, itemKey } from '../../../contract/keyed-decisions.ts';
import { referentsOf } from '../../../contract/reviewed-result.ts';
import { editKey, type Subject, tickKey } from '../../../contract/teacher-decisions.ts';
import { tickRows } from '../../../contract/tick-rows.ts';
import type { Labels } from '../../shared/revisions/difference-list.tsx';
import { preview } from '../../ui/format.ts';

const FIELDS = {
  revised_score: '직접 입력한 최종 점수',
  revised_feedback: '직접 쓴 첨삭 내용',
  teacher_comments: '코멘트',
  annotations: '답안 위 첨삭',
  quote: '구절',
  text: '남긴 말',
  replacement: '고쳐 쓸 표현',
  ticks: '판정',
  edits: '고친 문구',
  item_scores: '직접 입력한 항목 점수',
  settled_findings: '제안',
  accepted: '받음',
  dismissed: '지움',
};

/** Korean for the keys of this answer's decisions, where a conflict or the history shows them. */
export function decisionLabels(subject: Subject): Labels {
  const { items, findings } = referentsOf(subject);
  return {
    ...FIELDS,
    ...VERDICT_LABELS,
    [editKey({ part: 'comment', id: '' })]: '총평',
    ...Object.fromEntries([
      ...items.map(({ item_name }, place) => [itemKey(items, place), item_name]),
      ...findings.map((finding) => [findingKey(finding), `“${preview(finding.quote, 20)}”`]),
      ...tickRows(subject, []).flatMap(({ on, id, text }) => [
        [tickKey({ on, id }), preview(text, 40)],
        [editKey({ part: 'note', id }), `${preview(text, 20)}의 설명`],
        [editKey({ part: 'hint', id }), `${preview(text, 20)}의 힌트`],
      ]),
    ]),
  };
}
