import { clsx } from 'clsx';
import { hintFor } from '../../../contract/feedback.ts';
import { tickKey } from '../../../contract/teacher-decisions.ts';
import { tickable } from '../../../contract/ticked-evaluation.ts';
import { VerdictIcon } from '../../shared/evaluation/verdict-mark.tsx';
import { FormulaText } from '../../ui/formula-text.tsx';
import { EditableText } from './editable-text.tsx';
import { KeyHint } from './key-hint.tsx';
import type { PointCursor } from './use-point-cursor.ts';
import type { ReviewEditor } from './use-review-editor.ts';
import { VerdictButtons, whoRuled } from './verdict-buttons.tsx';

type Row = PointCursor['rows'][number];

const KIND_NAMES = { content: '', writing: '표현 기준', deduction: '감점 기준' };

/** The key points and whole criteria, each with its verdict. The one in hand opens to show all that is said of it. */
export function PointList({ editor, cursor }: { editor: ReviewEditor; cursor: PointCursor }) {
  const { rows, place, choose, tick, list } = cursor;
  const { subject, worked } = editor;
  const open = rows.filter(
    ({ on, judged, ticked }) => on === 'point' && !ticked && (judged?.verdict ?? 'unsure') === 'unsure',
  );
  const isWithheld = ({ on, id, judged }: Row) =>
    on === 'point' && judged !== undefined && !worked.evaluation?.key_points.some((point) => point.id === id);
  return (
    <div>
      <div className="flex items-center gap-1">
        <h2 className="flex-1 font-bold text-sm">채점 포인트</h2>
        <KeyHint keys="J" />
        <KeyHint keys="K" />
      </div>
      <p role="status" className="text-ink-muted text-xs empty:hidden">
        {open.length > 0 &&
          (subject.evaluation
            ? `확인 필요 ${open.length}개. 그대로 두면 어림 점수가 들어가고, 학생이 스스로 확인하게 됩니다.`
            : `판정하지 않은 포인트 ${open.length}개. 판정 없이 점수만 입력해도 됩니다.`)}
      </p>
      <ol ref={list} aria-label="채점 포인트" className="-mx-2 mt-1 space-y-1">
        {rows.map((row, at) => {
          const judged = row.judged?.verdict ?? null;
          return (
            <li
              key={tickKey(row)}
              aria-current={at === place || undefined}
              className={clsx(
                'space-y-1.5 rounded-lg border p-2',
                at === place ? 'border-accent' : 'border-transparent',
              )}
            >
              <button type="button" className="flex w-full gap-1.5 text-left text-sm" onClick={() => choose(at)}>
                <VerdictIcon verdict={row.ticked ?? judged ?? 'unsure'} className="mt-0.5" />
                <span className="min-w-0 flex-1 leading-snug">
                  <FormulaText text={row.text} />
                  <span className="block text-ink-muted text-xs">
                    {[KIND_NAMES[row.kind], whoRuled(row.kind, judged, row.ticked)].filter(Boolean).join(' · ')}
                  </span>
                </span>
              </button>
              <VerdictButtons
                label={`${row.text} 판정`}
                kind={row.kind}
                judged={judged}
                ticked={row.ticked}
                showsKeys={at === place}
                onTick={(verdict) => {
                  tick(row, verdict);
                  choose(at);
                }}
              />
              {isWithheld(row) && (
                <p className="text-pen text-xs">
                  직접 입력한 점수와 어긋나 학생에게 보이지 않습니다. 판정하면 다시 보입니다.
                </p>
              )}
              {at === place && <PointWords editor={editor} row={row} />}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** What the student will read under this point. */
function PointWords({ editor, row: { on, id, standing } }: { editor: ReviewEditor; row: Row }) {
  const point = on === 'point' ? tickable(editor.subject).points.find((other) => other.id === id) : undefined;
  if (!standing) return null;
  return (
    <div className="border-t">
      {standing.evidence.map(({ start, quote }) => (
        <EditableText
          key={start}
          isQuote
          editor={editor}
          target={{ part: 'evidence', id, start }}
          label="근거 문장"
          original={quote}
        />
      ))}
      <EditableText editor={editor} target={{ part: 'note', id }} label="설명" original={standing.note ?? ''} />
      {point && standing.verdict !== 'met' && (
        <EditableText
          editor={editor}
          target={{ part: 'hint', id }}
          label="힌트"
          original={hintFor(point)}
          fallback={hintFor({ ...point, hint: '' })}
        />
      )}
    </div>
  );
}
