import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Finding } from '../../../contract/evaluation.ts';
import { FormulaText } from '../../ui/formula-text.tsx';
import { passageLabel } from '../paper/question-sheet.tsx';
import { Replacement } from './replacement.tsx';

const WORDING = { mark: 'decoration-info decoration-wavy decoration-1', ink: 'bg-info' };
const QUERY = { mark: 'decoration-accent decoration-dotted decoration-2', ink: 'bg-accent' };

/** Each kind's name and look. The lines differ in shape as well as in colour, and red is left to the teacher. */
export const FINDING_KINDS: Record<Finding['kind'], { label: string; mark: string; ink: string }> = {
  praise: { label: '잘한 점', mark: 'decoration-success-fill decoration-2', ink: 'bg-success' },
  copied: { label: '옮겨 쓴 문장', mark: 'decoration-warning-fill decoration-dashed decoration-2', ink: 'bg-warning' },
  spelling: { label: '맞춤법', ...WORDING },
  style: { label: '표현', ...WORDING },
  reversal: { label: '반대로 읽었나요?', ...QUERY },
  attribution: { label: '제시문 확인', ...QUERY },
  grammar: { label: '어법', ...WORDING },
  ungrounded: { label: '근거 부족', ...QUERY },
  digression: { label: '덜어 낼 내용', ...QUERY },
  weak_remedy: { label: '해결책 보완', ...QUERY },
  paragraph: { label: '문단 구성', ...QUERY },
  rewrite: { label: '문단 고쳐 쓰기', ...QUERY },
};

export type NumberedFinding = Finding & { number: number };

export const findingLabel = ({ number, kind }: NumberedFinding) => `${number}번 ${FINDING_KINDS[kind].label}`;

/** The disc that ties a note to its place. Its number comes from `data-number`, so it is never copied with the text. */
export const discClass = ({ kind }: Finding) =>
  clsx(
    'inline-grid h-[18px] min-w-[18px] shrink-0 place-items-center rounded-full px-1 font-bold text-[11px] text-white leading-none before:content-[attr(data-number)]',
    FINDING_KINDS[kind].ink,
  );

/** What the marker says of one place, with the passage's sentence beside the student's where it has one. */
export function FindingNote({ finding, action }: { finding: NumberedFinding; action?: ReactNode }) {
  const { number, kind, message, quote, source } = finding;
  return (
    <div className="@container space-y-1.5 text-sm">
      <div className="flex flex-wrap items-center gap-x-2 font-semibold">
        <span aria-hidden data-number={number} className={discClass(finding)} />
        {FINDING_KINDS[kind].label}
        <span className="font-normal text-ink-muted text-xs">자동 채점</span>
        {action}
      </div>
      <Replacement note={finding} ink="text-info" />
      <p className="text-ink-soft">
        <FormulaText text={message} />
      </p>
      {source && (
        <div className="grid @sm:grid-cols-2 gap-2 pt-1">
          <Quotation caption="답안">{quote}</Quotation>
          <Quotation caption={`제시문 ${passageLabel(source.key)}`}>{source.quote}</Quotation>
        </div>
      )}
    </div>
  );
}

function Quotation({ caption, children }: { caption: string; children: string }) {
  return (
    <figure className="rounded-lg bg-paper px-3 py-2">
      <figcaption className="font-medium text-ink-muted text-xs">{caption}</figcaption>
      <blockquote>{children}</blockquote>
    </figure>
  );
}
