import { clsx } from 'clsx';
import { Camera, Grid3x3, History, ListTree, type LucideIcon } from 'lucide-react';
import { type ComponentProps, memo, use, useState } from 'react';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import { HighlightableSheet } from '../../shared/notes/highlightable-sheet.tsx';
import { OutlineBox } from '../../shared/notes/outline-box.tsx';
import type { AttemptNotes } from '../../shared/notes/use-attempt-notes.ts';
import { QuestionSheet } from '../../shared/paper/question-sheet.tsx';
import { LazyDraftPhotos } from '../../shared/photos/lazy-draft-photos.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { toast } from '../../ui/toast.tsx';
import { AnswerEditor } from './answer-editor.tsx';
import { HistoryDialog } from './history-dialog.tsx';
import { LazyManuscript } from './lazy-manuscript.tsx';
import { RewriteFrameContext } from './reading-frame.ts';
import type { Answering } from './use-answering.ts';

/** Panes lie on top of one another and are hidden without leaving the layout, which keeps scroll, caret and undo. */
const PANE = 'absolute inset-0 overflow-y-auto -outline-offset-2';

interface PaneProps {
  question: StudentQuestion;
  /** Null for a teacher: notes are the student's own. */
  notes: AttemptNotes | null;
}

export const PassagePane = memo(function PassagePane({
  question,
  notes,
  beside,
  readOnly,
  rewriteId,
}: PaneProps & { beside: boolean; readOnly: boolean; rewriteId: number | null }) {
  const RewriteFrame = use(RewriteFrameContext);
  const sheet = notes ? (
    <HighlightableSheet question={question} notes={notes} readOnly={readOnly} />
  ) : (
    <QuestionSheet question={question} />
  );
  return (
    <section
      aria-label={`문제 ${question.question_number} 논제와 제시문`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the passages must be scrollable by keyboard
      tabIndex={0}
      className={clsx(PANE, 'bg-surface', beside && 'max-lg:invisible lg:right-1/2 lg:border-r')}
    >
      <div className="mx-auto max-w-3xl px-4 py-5 sm:px-8 sm:py-6">
        <h2 className="mb-4 font-bold text-lg">
          <span className="mr-1.5 text-accent">문제 {question.question_number}</span> {question.title}
        </h2>
        {rewriteId === null ? sheet : <RewriteFrame assessmentId={rewriteId}>{sheet}</RewriteFrame>}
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
  const submittedText = attempt.has_submitted
    ? (attempt.submitted_answers.find(({ question_id }) => question_id === question.id)?.content ?? '')
    : undefined;
  const text = submittedText ?? drafts.byQuestion.get(question.id)?.text ?? '';
  const canRestore = notes !== null && !submitted && !submitting && !timeUp && !away;

  function restore(earlier: string) {
    drafts.store.restore(question.id, earlier);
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
          <Tool icon={Grid3x3} aria-pressed={manuscript} onClick={() => setManuscript(!manuscript)}>
            원고지
          </Tool>
          {(!submitted || hasPhotos) && (
            <Tool icon={Camera} aria-pressed={showsPhotos} onClick={() => setPhotosChosen(!showsPhotos)}>
              사진
            </Tool>
          )}
          {canRestore && (
            <Tool icon={History} onClick={() => drafts.store.flush().then(() => setHistory(true))}>
              이전 버전
            </Tool>
          )}
        </div>
        <details className="shrink-0 rounded-lg border border-accent-line bg-accent-soft lg:hidden">
          <summary className="rounded-lg px-3 py-2 font-semibold text-accent text-sm">
            문제 {question.question_number} 논제 보기
          </summary>
          <RichText text={question.content.instruction} className="px-3 pb-3 text-base" />
        </details>
        {notes && outline && !submitted && <OutlineBox questionId={question.id} notes={notes} readOnly={timeUp} />}
        {showsPhotos && (
          <LazyDraftPhotos
            photos={photos}
            question={question}
            hasText={text.trim() !== ''}
            readOnly={submitted || submitting || timeUp}
            onTranscript={(transcript) => drafts.store.restore(question.id, transcript)}
          />
        )}
        <AnswerEditor
          fill
          question={question}
          drafts={drafts}
          submittedText={submittedText}
          readOnly={submitting || timeUp}
        />
        {manuscript && <LazyManuscript text={text} countSpaces={question.length?.count_spaces} />}
      </div>
      {history && canRestore && (
        <HistoryDialog
          assessmentId={attempt.id}
          question={question}
          onRestore={restore}
          onClose={() => setHistory(false)}
        />
      )}
    </div>
  );
}
