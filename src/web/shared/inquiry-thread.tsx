import type { ReactNode } from 'react';
import type { Inquiry } from '../../contract/calls/inquiries.ts';
import { Badge } from '../ui/badge.tsx';
import { formatDateTime, formatNumber } from '../ui/format.ts';

/** A question about a result and its reply, as a list item. Until there is a reply, `children` stand in its place. */
export function InquiryThread({ inquiry, children }: { inquiry: Inquiry; children: ReactNode }) {
  const { wording, text, asked_at, score_before, reply } = inquiry;
  return (
    <li className="space-y-2 py-4 first:pt-0 last:pb-0">
      <blockquote className="line-clamp-3 border-line-strong border-l-2 pl-3 text-ink-muted text-sm">
        {wording}
      </blockquote>
      <p className="whitespace-pre-wrap">
        {text} <span className="whitespace-nowrap text-ink-muted text-xs">{formatDateTime(asked_at)}</span>
      </p>
      {reply ? (
        <div className="rounded-lg bg-accent-soft px-4 py-3">
          <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm">
            <b className="font-semibold text-accent">{reply.teacher_name} 선생님의 답변</b>
            <span className="text-ink-muted text-xs">{formatDateTime(reply.at)}</span>
            {reply.score !== null && <Badge>{scoreChange(score_before, reply.score)}</Badge>}
          </p>
          <p className="mt-1 whitespace-pre-wrap">{reply.text}</p>
        </div>
      ) : (
        children
      )}
    </li>
  );
}

export const scoreChange = (before: number, after: number) =>
  before === after ? `${formatNumber(after)}점 그대로` : `${formatNumber(before)}점 → ${formatNumber(after)}점`;
