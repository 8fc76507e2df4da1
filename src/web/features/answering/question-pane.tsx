import { clsx } from 'clsx';
import { Camera, Grid3x3, History, ListTree, type LucideIcon } from 'lucide-react';
import { type ComponentProps, memo, use, useState } from 'react';
import type { Attempt } from '../../../contract/calls/attempts.ts';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import { isSamePassage } from '../../../contract/passages.ts';
import type { Passage } from '../../../contract/question.ts';
import { labelOfQuestion } from '../../../contract/question-heading.ts';
import { KeptText } from '../../shared/autosave/kept-text.tsx';
import { HighlightableSheet } from '../../shared/notes/highlightable-sheet.tsx';
import { OutlineBox } from '../../shared/notes/outline-box.tsx';
import type { QuestionNotes } from '../../shared/notes/use-attempt-notes.ts';
import { QuestionHeading } from '../../shared/paper/question-heading.tsx';
import { PassageList, QuestionSheet } from '../../shared/paper/question-sheet.tsx';
import { LazyDraftPhotos } from '../../shared/photos/lazy-draft-photos.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { toast } from '../../ui/toast.tsx';
import { AnswerEditor } from './answer-editor.tsx';
import { HistoryDialog } from './history-dialog.tsx';
import { LazyManuscript } from './lazy-manuscript.tsx';
import { RewriteFrameContext } from './reading-frame.ts';
import { type Answering, isLeftOver, submittedTextOf } from './use-answering.ts';

/** Panes lie on top of one another and are hidden without leaving the layout, which keeps scroll, caret and undo. */
const PANE = 'absolute inset-0 overflow-y-auto -outline-offset-2';

interface PaneProps {
  question: StudentQuestion;
  /** None for a teacher: notes are the student's own. */
  notes: QuestionNotes | undefined;
}

export const PassagePane = memo(function PassagePane({
  question,
  notes,
  beside,
  readOnly,
  rewriteId,
  attempt,
}: PaneProps & { attempt: Attempt; beside: boolean; readOnly: boolean; rewriteId: number | null }) {
  const RewriteFrame = use(RewriteFrameContext);
  const isHeld = (passage: Passage) =>
    attempt.questions.some(({ content }) => content.passages.some((held) => isSamePassage(held, passage)));
  // A passage that some question holds is shown with that question, unless this one has none of its own.
  const common = attempt.exam_paper.data.passages.filter(
    (passage) => question.content.passages.length === 0 || !isHeld(passage),
  );
  const sheet = notes ? (
    <HighlightableSheet question={question} notes={notes} readOnly={readOnly} />
  ) : (
    <QuestionSheet question={question} />
  );
  return (
    <section
      aria-label={`${labelOfQuestion(question)} 논제와 제시문`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the passages must be scrollable by keyboard
      tabIndex={0}
      className={clsx(PANE, 'bg-surface', beside && 'max-lg:invisible lg:right-1/2 lg:border-r')}
    >
      <div className="mx-auto max-w-3xl px-4 py-5 sm:px-8 sm:py-6">
        <h2 className="mb-4 font-bold text-lg">
          <QuestionHeading number={question.question_number} title={question.title} />
        </h2>
        {rewriteId === null ? sheet : <RewriteFrame assessmentId={rewriteId}>{sheet}</RewriteFrame>}
        {common.length > 0 && (
          <div className="mt-8 space-y-6">
            <h3 className="font-bold">공통 제시문</h3>
            <PassageList passages={common} />
          </div>
        )}
      </div>
    </section>
  );
});

function Tool(props: ComponentProps<'button'> & { icon: LucideIcon }) {
  return (
    <Button
      variant="ghost"
      size="sm"
      className="px-2! aria-pressed:border-accent-line aria-pressed:bg-accent-soft aria-pressed:text-accent"
      {...props}
    />
  );
}

export function AnswerPane({ question, notes, answering }: PaneProps & { answering: Answering }) {
  const { attempt, drafts, photos, view, submitted, submitting, timeUp, away } = answering;
  const [outline, setOutline] = useState(false);
  const [manuscript, setManuscript] = useState(false);
  const [history, setHistory] = useState(false);
  const [photosChosen, setPhotosChosen] = useState<boolean | null>(null);
  const hasPhotos = photos.of(question.id).length > 0;
  const showsPhotos = photosChosen ?? hasPhotos;
  const draft = drafts.byQuestion.get(question.id);
  const handedIn = attempt.has_submitted ? (submittedTextOf(attempt, question.id) ?? '') : undefined;
  const submittedText = answering.submittedHere ? (handedIn ?? draft?.value) : handedIn;
  const text = submittedText ?? draft?.value ?? '';
  const notHandedIn =
    draft && isLeftOver(draft, handedIn)
      ? draft.value
      : answering.lateAnswers.find(({ question_id }) => question_id === question.id)?.content;
  const hasHistory = notes !== undefined && !submitting && !away;

  function restore(earlier: string) {
    drafts.store.of(question.id)?.replace(earlier);
    setHistory(false);
    toast.success('이전 버전으로 되돌렸습니다.');
  }

  return (
    <div className={clsx(PANE, 'lg:left-1/2', view !== 'answers' && 'invisible')}>
      <div className="mx-auto flex min-h-full max-w-3xl flex-col gap-2.5 p-3 max-sm:pt-2 sm:px-8 sm:py-6">
        <div className="flex items-center gap-1">
          <div className="mr-auto flex items-center gap-2 max-lg:hidden">
            <h2 className="font-bold text-lg">내 답안</h2>
            {text.trim() || hasPhotos ? (
              <Badge tone="success">{submitted ? '제출됨' : '작성됨'}</Badge>
            ) : (
              <Badge>미작성</Badge>
            )}
          </div>
          {notes && !submitted && (
            <Tool icon={ListTree} aria-pressed={outline} onClick={() => setOutline(!outline)}>
              개요
            </Tool>
          )}
          {question.kind === 'essay' && (
            <Tool icon={Grid3x3} aria-pressed={manuscript} onClick={() => setManuscript(!manuscript)}>
              원고지
            </Tool>
          )}
          {(!submitted || hasPhotos) && (
            <Tool icon={Camera} aria-pressed={showsPhotos} onClick={() => setPhotosChosen(!showsPhotos)}>
              사진
            </Tool>
          )}
          {hasHistory && (
            <Tool icon={History} onClick={() => drafts.store.flush().then(() => setHistory(true))}>
              이전 버전
            </Tool>
          )}
        </div>
        <details className="shrink-0 rounded-lg border border-accent-line bg-accent-soft lg:hidden">
          <summary className="rounded-lg px-3 py-2 font-semibold text-accent text-sm">
            {labelOfQuestion(question)} 논제 보기
          </summary>
          <RichText text={question.content.instruction} className="px-3 pb-3 text-base" />
        </details>
        {notes && outline && !submitted && <OutlineBox notes={notes} readOnly={timeUp} />}
        {showsPhotos && (
          <LazyDraftPhotos
            photos={photos}
            question={question}
            hasText={text.trim() !== ''}
            readOnly={submitted || submitting || timeUp}
            onTranscript={(transcript) => drafts.store.of(question.id)?.replace(transcript)}
          />
        )}
        <AnswerEditor
          fill
          question={question}
          drafts={drafts}
          submittedText={submittedText}
          studentDraft={
            answering.forStudent && attempt.drafts.find(({ question_id }) => question_id === question.id)?.content
          }
          readOnly={submitting || timeUp}
        />
        {notHandedIn && notHandedIn !== text && <KeptText open label="제출되지 않은 글" text={notHandedIn} />}
        {manuscript && <LazyManuscript text={text} countSpaces={question.length?.count_spaces} />}
      </div>
      {history && hasHistory && (
        <HistoryDialog
          assessmentId={attempt.id}
          question={question}
          onRestore={submitted || timeUp ? undefined : restore}
          onClose={() => setHistory(false)}
        />
      )}
    </div>
  );
}
