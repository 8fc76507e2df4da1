import type { ReactNode } from 'react';
import type { PrintedAnswer } from '../../../contract/calls/print.ts';
import { contentGrade, describeLength, judgeLabel, overallGrade } from '../../../contract/scores.ts';
import { countCharacters } from '../../../korean/count.ts';
import { criteriaOf, otherTermsOf, penNotesOf } from '../../shared/evaluation/standing-result.ts';
import { photoUrl } from '../../shared/photos/photo-viewer.tsx';
import { formatDate, formatNumber } from '../../ui/format.ts';
import { RichText } from '../../ui/rich-text.tsx';
import { AnnotatedAnswer, PenLegend } from './annotated-answer.tsx';

/** One answer's 첨삭지. It starts a page and names its student on every page, so that sheets can be dealt out. */
export function MarkingSheet({ answer }: { answer: PrintedAnswer }) {
  return (
    <article className="sheet">
      <div className="running-pages">
        <div aria-hidden className="running-head">
          <p>
            <strong>{answer.submission_user_name}</strong> · 문제 {answer.question_number} · {answer.assessment_title}
          </p>
        </div>
        <div>
          <SheetBody answer={answer} />
        </div>
      </div>
    </article>
  );
}

function SheetBody({ answer }: { answer: PrintedAnswer }) {
  const { teacher_review: review, ai_evaluation: evaluation, length } = answer;
  const notes = penNotesOf(answer);
  const countsSpaces = length?.count_spaces ?? true;
  const count = countCharacters(answer.answer_content)[countsSpaces ? 'withSpaces' : 'withoutSpaces'];
  const overall = evaluation?.comprehensive_evaluation.overall_comment;
  return (
    <>
      <SheetHeader answer={answer} />
      <Part title={`문제 ${answer.question_number} ${answer.question_title}`}>
        <RichText text={answer.instruction} className="text-[9pt]! text-ink-soft leading-relaxed!" />
      </Part>
      {answer.answer_content !== '' && (
        <Part
          title={`답안 ${formatNumber(count)}자 (띄어쓰기 ${countsSpaces ? '포함' : '제외'}, 분량 ${describeLength(length)})`}
          aside={notes.length > 0 && <PenLegend />}
        >
          <AnnotatedAnswer text={answer.answer_content} notes={notes} />
        </Part>
      )}
      {review && (review.revised_feedback || review.teacher_comments) ? (
        <Part title="선생님 첨삭">
          <p className="whitespace-pre-wrap">{review.revised_feedback}</p>
          {review.teacher_comments && (
            <p className="mt-1.5 whitespace-pre-wrap">
              <strong>[코멘트]</strong> {review.teacher_comments}
            </p>
          )}
        </Part>
      ) : (
        overall && <Part title="총평">{overall}</Part>
      )}
      {evaluation && <Criteria answer={answer} judge={judgeLabel(evaluation.judge)} />}
      {answer.photos.length > 0 && <Photos photos={answer.photos} />}
    </>
  );
}

function Photos({ photos }: Pick<PrintedAnswer, 'photos'>) {
  return (
    <Part title={`손글씨 답안 ${photos.length}장`}>
      {photos.map((photo, index) => (
        <figure key={photo.id} className="mt-2 break-inside-avoid text-center">
          <img
            src={photoUrl(photo)}
            alt={`원고지 ${index + 1}쪽`}
            width={photo.width}
            height={photo.height}
            className="max-h-[170mm] w-full object-contain"
          />
          <figcaption className="text-[8pt] text-ink-soft">
            {index + 1} / {photos.length}
          </figcaption>
        </figure>
      ))}
    </Part>
  );
}

function SheetHeader({ answer }: { answer: PrintedAnswer }) {
  const { final_score: score, teacher_review: review } = answer;
  const criteria = criteriaOf(answer);
  const figures = {
    점수: score === null ? '-' : formatNumber(score),
    '종합 등급': score === null ? '-' : overallGrade(score),
    '내용 등급': criteria.length ? contentGrade(criteria) : '-',
  };
  return (
    <div className="flex items-start justify-between gap-6">
      <div className="min-w-0">
        <h2 className="font-bold text-[16pt] leading-snug">
          {answer.submission_user_name} <span className="font-medium text-[11pt] text-ink-soft">논술 첨삭지</span>
        </h2>
        <p>
          {answer.submission_exam_title} · {answer.assessment_title}
        </p>
        <p className="text-[8.5pt] text-ink-soft">
          {formatDate(answer.created_at)} 제출
          {answer.status === 'approved' &&
            review &&
            ` · ${formatDate(review.reviewed_at)} ${review.reviewer_name ?? '선생님'} 검수`}
        </p>
        {answer.status !== 'approved' && (
          <p className="mt-1 w-fit border-2 border-pen px-2 font-bold text-pen">
            검수 전 · 선생님이 승인하지 않은 결과입니다
          </p>
        )}
      </div>
      <dl className="flex shrink-0 divide-x divide-ink border border-ink text-center">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name} className="w-[19mm] py-1">
            <dt className="text-[8pt] text-ink-soft">{name}</dt>
            <dd className="font-bold text-[17pt] leading-tight">{figure}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Criteria({ answer, judge }: { answer: PrintedAnswer; judge: string }) {
  const terms = [...otherTermsOf(answer)].map(([name, value]) => `${name} ${formatNumber(value)}`);
  return (
    <Part title="항목별 평가" aside={<span className="text-[8pt] text-ink-soft">설명: {judge}</span>}>
      <table className="w-full text-left text-[8.5pt] leading-normal">
        <tbody>
          {criteriaOf(answer).map(({ item_name, score, max_score, rationale, next_step }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two criteria may share a name, and none moves
            <tr key={index} className="break-inside-avoid border-line-strong border-b align-top *:py-1">
              <th scope="row" className="w-[36mm] pr-2">
                {item_name}
              </th>
              <td className="w-[20mm] whitespace-nowrap">
                <strong>{formatNumber(score)}</strong> / {formatNumber(max_score)}
              </td>
              <td>
                {rationale}
                {next_step && (
                  <p>
                    <strong>다음에는</strong> {next_step}
                  </p>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="mt-1 break-before-avoid text-right text-[8.5pt]">항목 외 점수: {terms.join(' · ')}</p>
    </Part>
  );
}

function Part({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <div className="mt-4">
      <div className="mb-1.5 flex break-inside-avoid break-after-avoid items-baseline justify-between gap-4 border-ink border-b pb-1">
        <h3 className="font-bold text-[10pt]">{title}</h3>
        {aside}
      </div>
      {children}
    </div>
  );
}
