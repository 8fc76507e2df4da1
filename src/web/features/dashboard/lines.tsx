import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { AnswerLine } from '../../../contract/calls/dashboard.ts';
import { questionLabel } from '../../../contract/question-heading.ts';

export const reviewPath = (line: AnswerLine) => `/evaluations/${line.review_id}/review`;

export const answerTitle = (line: AnswerLine) =>
  `${line.assessment_title} · ${questionLabel(line.question_number, line.question_title)}`;

/** A section's rows, or a sentence where it has none. */
export function Lines({ empty, children }: { empty: string; children: ReactNode[] }) {
  if (children.length === 0) return <p className="py-8 text-center text-ink-muted text-sm">{empty}</p>;
  return <ul className="-mb-2 divide-y border-t">{children}</ul>;
}

export function LinkLine({ to, children }: { to: string; children: ReactNode }) {
  return (
    <li>
      <Link to={to} className="-mx-2 flex items-center gap-3 rounded-lg px-2 py-3 hover:bg-paper">
        {children}
        <ChevronRight aria-hidden className="size-4 shrink-0 text-control" />
      </Link>
    </li>
  );
}
