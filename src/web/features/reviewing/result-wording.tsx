import { rationaleId, workOut } from '../../../contract/reviewed-result.ts';
import { editKey } from '../../../contract/teacher-decisions.ts';
import { editOf, hasVerdicts, itemsOf } from '../../../contract/ticked-evaluation.ts';
import { Evidence } from '../../shared/evaluation/point-row.tsx';
import type { Spotlight } from '../../shared/evaluation/spotlight.ts';
import { formatNumber } from '../../ui/format.ts';
import { EditableText } from './editable-text.tsx';
import type { ReviewEditor } from './use-review-editor.ts';

/** The reasons that the student will read beside the key points, each to be reworded or removed. */
export function ResultWording({ editor, spotlight }: { editor: ReviewEditor; spotlight: Spotlight }) {
  const { subject, decisions } = editor;
  const pointEdits = decisions.edits.filter(({ part }) => part === 'note' || part === 'hint');
  // Typed corrections follow a comment that is reworded here, and so would seem to have struck the original.
  const revised_feedback = editOf(decisions.edits, 'comment') === undefined ? decisions.revised_feedback : null;
  const unedited = workOut(subject, { ...decisions, revised_feedback, edits: pointEdits }).evaluation;
  if (!unedited) return <p className="text-ink-muted text-sm">자동 채점 결과가 없습니다.</p>;

  const { overall_comment, strengths, improvements } = unedited.comprehensive_evaluation;
  // With key points these lists only repeat the checklist, and follow it.
  const isProse = !hasVerdicts(unedited);
  const lists = {
    '잘한 점': strengths,
    '보완할 점': improvements,
    '수정 제안': unedited.revision_suggestions.specific_improvements,
  };
  const line = (label: string, text: string) => (
    <EditableText key={text} editor={editor} target={{ part: 'line', id: text }} label={label} original={text} />
  );
  return (
    <div className="space-y-4">
      <p className="text-ink-muted text-xs">학생이 읽을 설명입니다. 판정과 점수를 바꾸면 따라 바뀝니다.</p>
      <EditableText editor={editor} target={{ part: 'comment', id: '' }} label="총평" original={overall_comment} />
      {!isProse && unedited.irrelevance !== null && lists['수정 제안'].map((text) => line('먼저 할 일', text))}
      {itemsOf(unedited).map((item) => {
        const id = rationaleId(item);
        return (
          <section
            key={editKey({ part: 'rationale', id })}
            aria-label={item.item_name}
            className="space-y-1 border-t pt-3"
          >
            <h3 className="font-semibold text-sm">
              {item.item_name}{' '}
              <span className="font-normal text-ink-muted">
                {formatNumber(item.score)}
                {item.max_score > 0 ? ` / ${formatNumber(item.max_score)}` : '점'}
              </span>
            </h3>
            <EditableText editor={editor} target={{ part: 'rationale', id }} label="설명" original={item.rationale} />
            {isProse && item.next_step && line('다음에 할 일', item.next_step)}
            {isProse ? (
              item.evidence.map(({ start, quote }) => (
                <EditableText
                  key={start}
                  isQuote
                  editor={editor}
                  target={{ part: 'evidence', id, start }}
                  label="근거 문장"
                  original={quote}
                />
              ))
            ) : (
              <Evidence id={`criterion-${id}`} label={item.item_name} spans={item.evidence} spotlight={spotlight} />
            )}
          </section>
        );
      })}
      <p className="border-t pt-3 text-ink-soft text-sm">
        {unedited.detailed_evaluation.quantitative_evaluation.evaluation}
      </p>
      {isProse &&
        Object.entries(lists).flatMap(([label, lines]) => [...new Set(lines)].map((text) => line(label, text)))}
    </div>
  );
}
