import { useMutation } from '@tanstack/react-query';
import type { Draft } from '../../../contract/calls/attempts.ts';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { labelOfQuestion } from '../../../contract/question-heading.ts';
import { errorMessage, hasStatus, isNetworkError } from '../../api/errors.ts';
import { LEAVES_PAGE } from '../../api/queries.ts';
import { isChangingPhotos, type Photos } from '../../shared/photos/use-photos.ts';
import { useConfirm } from '../../ui/confirm.tsx';
import { toast } from '../../ui/toast.tsx';
import { limitProblem } from './answer-limit.ts';
import type { DraftStore, DraftsView } from './use-drafts.ts';

// The box is locked meanwhile and the clock runs, so nothing is waited for long.
const SUBMIT_TIMEOUT_MS = 10_000;
const briefly = (request: Promise<unknown>) =>
  Promise.race([request, new Promise((resolve) => setTimeout(resolve, 2000))]);

/** For a teacher who enters answers: whose they are, where they go, and what the student had written there. */
export interface EntryTarget {
  studentName: string;
  assessmentTitle: string | null;
  studentDrafts: readonly Draft[];
}

interface Submission {
  id: number;
  answers: readonly Pick<Draft, 'question_id' | 'content'>[];
}

interface SubmitOptions {
  store: DraftStore;
  questions: readonly StudentQuestion[];
  photos: Photos;
  entry?: EntryTarget | undefined;
  send: (answers: Draft[], request: { signal: AbortSignal }) => Promise<Submission>;
  onSubmitted: (submission: Submission) => void;
  /** Brings a question that needs attention into view. */
  showQuestion: (question: StudentQuestion) => void;
  /** The server may hold something that this page does not know of: newer drafts, or a submission. */
  onOutOfDate: () => Promise<unknown>;
  /** Whether that has shown the submit to have gone through, its reply alone having been lost. */
  wentThrough?: () => boolean;
  noAnswerMessage?: string;
}

export const isAnswered = ({ byQuestion }: DraftsView, question: StudentQuestion, photos?: Photos) =>
  Boolean(byQuestion.get(question.id)?.value.trim() || photos?.of(question.id).length);

function confirmationText(view: DraftsView, { questions, photos, entry }: SubmitOptions): string {
  const hasDraft = ({ id }: StudentQuestion) =>
    entry?.studentDrafts.some(({ question_id, content }) => question_id === id && content.trim());
  const answered = questions.filter((question) => isAnswered(view, question, photos));
  const listed = (heading: string, isListed: (question: StudentQuestion) => unknown, consequence: string) => {
    const names = questions.filter(isListed).map(labelOfQuestion).join(', ');
    return names && `${heading}: ${names}\n${consequence}`;
  };
  return [
    entry && `학생: ${entry.studentName}\n평가: ${entry.assessmentTitle ?? '배정된 평가와 따로 제출'}`,
    `${answered.length}개 문항의 답안을 제출하시겠습니까? ${MESSAGES.alreadySubmitted}`,
    listed(
      '학생이 쓰던 글을 대신하는 문항',
      (question) => hasDraft(question) && isAnswered(view, question),
      '학생이 쓰던 글은 그 학생의 이전 버전에 남습니다.',
    ),
    listed(
      '입력하지 않은 문항',
      (question) => hasDraft(question) && !isAnswered(view, question),
      '학생이 쓰던 글이 그대로 제출됩니다.',
    ),
    listed(
      '작성하지 않은 문항',
      (question) => !hasDraft(question) && !answered.includes(question),
      '이 문항은 0점으로 계산됩니다.',
    ),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export const sayAlreadySubmitted = () => toast.info('이미 제출된 평가', MESSAGES.alreadySubmitted);

const sayOutOfDate = (entry: EntryTarget | undefined) =>
  toast.destructive(
    '아직 제출하지 않았습니다.',
    `${entry ? '그사이 학생이' : '다른 창이나 기기에서'} 저장한 글이 있습니다. 확인한 뒤 다시 제출해주세요.`,
  );

/** Checks the answers, asks once, and submits. After a failure the text is untouched and `submit` can be called again. */
export function useSubmitAnswers(options: SubmitOptions) {
  const { store, questions, photos, entry } = options;
  const confirm = useConfirm();
  const mutation = useMutation({
    meta: LEAVES_PAGE,
    /** Null if another device's text came in after the writer had last looked. */
    async mutationFn(confirmed: DraftsView) {
      await briefly(store.flush());
      const { byQuestion, arrivals, status } = store.getView();
      if (arrivals !== confirmed.arrivals || status === 'conflict') return null;
      const answers = questions.map(({ id }) => ({
        question_id: id,
        content: byQuestion.get(id)?.value.trim() ?? '',
        version:
          (entry ? entry.studentDrafts.find((draft) => draft.question_id === id) : byQuestion.get(id))?.version ?? 0,
      }));
      const named = answers.filter(({ content, version }) => content !== '' || version > 0);
      return options.send(named, { signal: AbortSignal.timeout(SUBMIT_TIMEOUT_MS) });
    },
    onSuccess: (submission) => (submission ? options.onSubmitted(submission) : sayOutOfDate(entry)),
    async onError(error) {
      await briefly(options.onOutOfDate());
      if (options.wentThrough?.()) return;
      if (hasStatus(error, 409) && error.body.drafts) return sayOutOfDate(entry);
      if (hasStatus(error, 409) && !entry && error.body.expired) return;
      if (hasStatus(error, 409) && !entry && error.body.submission_id) return sayAlreadySubmitted();
      const noReply = `${MESSAGES.network} 글은 그대로 있으니 다시 제출해주세요. 두 번 제출되지는 않습니다.`;
      toast.destructive(
        '제출 실패',
        isNetworkError(error) ? noReply : errorMessage(error, '답안 제출에 실패했습니다.'),
      );
    },
  });

  function readyToSubmit(view: DraftsView): boolean {
    if (isChangingPhotos()) {
      toast.info('사진을 저장하는 중입니다.', '끝난 뒤에 제출해주세요.');
      return false;
    }
    for (const question of questions) {
      const draft = view.byQuestion.get(question.id);
      const obstacle = draft?.conflict ? '두 글 중 어느 것을 낼지 먼저 골라주세요.' : limitProblem(draft?.value ?? '');
      if (!obstacle) continue;
      options.showQuestion(question);
      toast.destructive(`${labelOfQuestion(question)}의 답안을 확인해주세요.`, obstacle);
      return false;
    }
    if (questions.some((question) => isAnswered(view, question, photos))) return true;
    toast.destructive('답안 없음', options.noAnswerMessage ?? MESSAGES.answerRequired);
    return false;
  }

  async function submit() {
    const shown = store.getView();
    if (mutation.isPending || !readyToSubmit(shown)) return;
    void store.flush();
    const description = confirmationText(shown, options);
    if (!(await confirm({ title: '답안 제출', description, confirmLabel: '제출' }))) return;
    // Asked again: a conflict may have been found while the question was up.
    if (readyToSubmit(store.getView())) mutation.mutate(shown);
  }

  return { submit, submitting: mutation.isPending };
}
