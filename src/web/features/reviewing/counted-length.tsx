import type { Photo } from '../../../contract/calls/photos.ts';
import { describeLength, sum } from '../../../contract/scores.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { formatNumber } from '../../ui/format.ts';
import type { ReviewEditor } from './use-review-editor.ts';

/** Offers the cells written on our own 원고지 as the answer's length, where every page could be counted. */
export function CountedLength({ photos, editor }: { photos: readonly Photo[]; editor: ReviewEditor }) {
  const { length } = editor.subject.question;
  const cells = photos.flatMap(({ sheet }) => sheet?.cells ?? []);
  const taken = editor.decisions.counted_length;
  if (taken === null && (cells.length === 0 || cells.length < photos.length)) return null;
  const withSpaces = length?.count_spaces !== false;
  const count = taken ?? sum(cells.map((page) => (withSpaces ? page.with_spaces : page.written)));
  const counted = `쓴 칸 약 ${formatNumber(count)}칸 (띄어쓰기 ${withSpaces ? '포함' : '제외'})`;
  if (!length) return <p className="text-ink-muted text-sm">{counted}</p>;
  return (
    <Checkbox
      className="text-sm"
      label={`${counted}을 분량으로 쓰기`}
      hint={`분량 ${describeLength(length)}. 판정으로 낸 점수에 반영되며, 지운 글자의 칸도 세어집니다.`}
      checked={taken !== null}
      onChange={(event) => editor.edit({ counted_length: event.target.checked ? count : null })}
    />
  );
}
