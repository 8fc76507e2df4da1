import type { PrintedAnswer, SubmissionSheets } from '../../../contract/calls/print.ts';
import { questionHeading, questionLabel } from '../../../contract/question-heading.ts';
import { contentGrade, describeLength, judgeLabel, overallGrade, scoreOnPoints } from '../../../contract/scores.ts';
import { countCharacters } from '../../../korean/count.ts';
import { BlankList } from '../../shared/evaluation/blank-list.tsx';
import { hasChecklist } from '../../shared/evaluation/checklist.ts';
import { isProvisional } from '../../shared/evaluation/marking-state.ts';
import { isRewrite, Replacement } from '../../shared/evaluation/replacement.tsx';
import { criteriaOf, overallCommentOf, penNotesOf, teachersOwnWords } from '../../shared/evaluation/standing-result.ts';
import { formatDate, formatNumber } from '../../ui/format.ts';
import { FormulaText } from '../../ui/formula-text.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { AnnotatedAnswer, AnnotatedSolution, PenLegend } from './annotated-answer.tsx';
import { PrintedPages } from './printed-pages.tsx';
import { Part } from './sheet-part.tsx';
import { PrintedChecklist, PrintedCriteria } from './sheet-scores.tsx';

/** A submission's 첨삭지, one to an answer. Each starts a page and names its student on every page, so that sheets can be dealt out. */
export function MarkingSheets({ answers, total_score, question_count }: SubmissionSheets) {
  return answers.map((answer) => (
    <article key={answer.id} className="sheet">
      <div className="running-pages">
        <div aria-hidden className="running-head">
          <p>
            <strong>{answer.submission_user_name}</strong> ·{' '}
            {questionLabel(answer.question_number, answer.question_title)} · {answer.assessment_title}
          </p>
        </div>
        <div>
          <SheetHeader answer={answer} paperTotal={question_count > 1 ? total_score : null} />
          <SheetBody answer={answer} />
        </div>
      </div>
    </article>
  ));
}

function SheetBody({ answer }: { answer: PrintedAnswer }) {
  const { teacher_review: review, ai_evaluation: evaluation } = answer;
  const words = teachersOwnWords(answer);
  const comment = evaluation ? overallCommentOf(evaluation, words) : '';
  return (
    <>
      <Part title={questionHeading(answer.question_number, answer.question_title)}>
        <RichText text={answer.instruction} className="text-[9pt]! text-ink-soft leading-relaxed!" />
      </Part>
      {answer.answer_content !== '' && <AnswerText answer={answer} />}
      {review && (words || review.teacher_comments) && (
        <Part title="선생님 첨삭">
          <p className="whitespace-pre-wrap">
            <FormulaText text={words} />
          </p>
          {review.teacher_comments && (
            <p className="mt-1.5 whitespace-pre-wrap">
              <strong>[코멘트]</strong> <FormulaText text={review.teacher_comments} />
            </p>
          )}
        </Part>
      )}
      {answer.kind === 'short' && hasChecklist(evaluation) ? (
        <Part title="정답 확인">
          <BlankList evaluation={evaluation} />
        </Part>
      ) : (
        <>
          {hasChecklist(evaluation) && <PrintedChecklist evaluation={evaluation} comment={comment} />}
          {!hasChecklist(evaluation) && comment && <Part title="총평">{comment}</Part>}
          <PrintedCriteria answer={answer} />
        </>
      )}
      {answer.photos.length > 0 && <PrintedPages {...answer} />}
    </>
  );
}

function AnswerText({ answer }: { answer: PrintedAnswer }) {
  const { answer_content: text, length, kind } = answer;
  const notes = penNotesOf(answer);
  const countsSpaces = length?.count_spaces ?? true;
  const count = countCharacters(text)[countsSpaces ? 'withSpaces' : 'withoutSpaces'];
  const counted = `${formatNumber(count)}자 (띄어쓰기 ${countsSpaces ? '포함' : '제외'}, 분량 ${describeLength(length)})`;
  const Annotated = kind === 'worked' ? AnnotatedSolution : AnnotatedAnswer;
  return (
    <>
      <Part title={kind === 'essay' ? `답안 ${counted}` : '답안'} aside={notes.length > 0 && <PenLegend />}>
        <Annotated text={text} notes={notes} />
      </Part>
      {notes.filter(isRewrite).map((note) => (
        <Part
          key={note.number}
          title={`${note.number}번을 고쳐 쓴 글`}
          aside={<span className="text-[8pt] text-ink-soft">줄 그은 말은 빼고, 밑줄 친 말을 넣습니다</span>}
        >
          <div className="*:bg-transparent! *:p-0! *:text-[9.5pt]!">
            <Replacement note={note} ink="text-pen" />
          </div>
        </Part>
      ))}
    </>
  );
}

function figuresOf(answer: PrintedAnswer) {
  const { final_score: score, points, kind } = answer;
  if (score === null) return { 점수: '-' };
  const criteria = criteriaOf(answer);
  const onPoints = criteria.length > 0 ? scoreOnPoints(criteria, points) : null;
  return {
    점수: formatNumber(score),
    ...(points !== null && onPoints !== null && { [`배점 ${formatNumber(points)}점 중`]: formatNumber(onPoints) }),
    ...(kind !== 'short' && { '종합 등급': overallGrade(score) }),
    ...(kind !== 'short' && criteria.length > 0 && { '내용 등급': contentGrade(criteria) }),
  };
}

/** What a sheet that no teacher has approved says of its score. */
function caveatOf(answer: PrintedAnswer) {
  const { final_score, teacher_review, ai_evaluation } = answer;
  if (final_score === null) return '아직 채점하지 않은 답안입니다';
  if (teacher_review || !ai_evaluation) return '선생님이 첨삭하고 있습니다';
  return `${judgeLabel(ai_evaluation.judge)}의 ${isProvisional(answer) ? '잠정 ' : ''}결과입니다`;
}

function SheetHeader({ answer, paperTotal }: { answer: PrintedAnswer; paperTotal: number | null }) {
  const { teacher_review: review } = answer;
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
          <p className="mt-1 w-fit border-2 border-pen px-2 font-bold text-pen">검수 전 · {caveatOf(answer)}</p>
        )}
      </div>
      <div className="shrink-0">
        <dl className="flex divide-x divide-ink border border-ink text-center">
          {Object.entries(figuresOf(answer)).map(([name, figure]) => (
            <div key={name} className="min-w-[17mm] grow px-1.5 py-1">
              <dt className="text-[8pt] text-ink-soft">{name}</dt>
              <dd className="font-bold text-[17pt] leading-tight">{figure}</dd>
            </div>
          ))}
        </dl>
        {paperTotal !== null && (
          <p className="mt-1 text-right">
            시험지 총점 <strong>{formatNumber(paperTotal)}</strong> / 100점
          </p>
        )}
      </div>
    </div>
  );
}
