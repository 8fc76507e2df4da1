import { ArrowLeft, ListChecks, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Review } from '../../../contract/calls/reviews.ts';
import { questionHeading } from '../../../contract/question-heading.ts';
import { useTeaches } from '../../shared/policy.ts';
import { Badge } from '../../ui/badge.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { useDocumentTitle } from '../../ui/document-title.ts';
import { formatDateTime } from '../../ui/format.ts';
import { classViewHref } from './links.ts';
import { ShortcutSheet } from './shortcut-sheet.tsx';

interface DeskHeaderProps {
  review: Review;
  title: string;
  back: { to: string; label: string };
  children?: ReactNode;
}

/** Whose answer this is, in as little height as it can take. */
export function DeskHeader({ review, title, back, children }: DeskHeaderProps) {
  useDocumentTitle(title);
  const teaches = useTeaches();
  return (
    <header className="flex flex-wrap items-center gap-x-4 gap-y-2">
      <div className="min-w-0 flex-1 basis-72">
        <div className="flex items-center gap-2 text-ink-muted text-xs">
          <Link to={back.to} className="inline-flex shrink-0 items-center gap-1 rounded-sm py-0.5 hover:text-ink">
            <ArrowLeft aria-hidden className="size-3.5" />
            {back.label}
          </Link>
          <span aria-hidden>/</span>
          <h1 className="shrink-0 font-medium tracking-normal">{title}</h1>
          <p className="truncate max-sm:hidden">
            · {review.submission_exam_title} · {formatDateTime(review.created_at)} 제출
          </p>
        </div>
        <p className="flex items-baseline gap-2">
          {teaches ? (
            <Link to={`/student/${review.student_id}`} className="rounded-xs font-bold text-lg hover:text-accent">
              {review.submission_user_name}
            </Link>
          ) : (
            <strong className="text-lg">{review.submission_user_name}</strong>
          )}
          <span className="min-w-0 flex-1 truncate text-ink-soft text-sm">
            {review.is_practice && <Badge className="mr-2">개인 연습</Badge>}
            {questionHeading(review.question_number, review.question_title)}
          </span>
        </p>
      </div>
      {children}
      <div className="flex items-center">
        {!review.is_practice && (
          <ButtonLink
            to={classViewHref(review.assessment_id, review.question_id)}
            variant="ghost"
            size="sm"
            icon={ListChecks}
          >
            포인트별 채점
          </ButtonLink>
        )}
        {teaches && (
          <ButtonLink
            to={`/print/submissions/${review.submission_id}`}
            target="_blank"
            variant="ghost"
            size="sm"
            icon={Printer}
          >
            첨삭지
          </ButtonLink>
        )}
        <ShortcutSheet />
      </div>
    </header>
  );
}
