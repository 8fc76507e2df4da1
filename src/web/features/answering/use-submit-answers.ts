import { useMutation } from '@tanstack/react-query';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { errorMessage, hasStatus } from '../../api/errors.ts';
import { LEAVES_PAGE } from '../../api/queries.ts';
import { isChangingPhotos, type Photos } from '../../shared/photos/use-photos.ts';
import { useConfirm } from '../../ui/confirm.tsx';
import { toast } from '../../ui/toast.tsx';
import { limitProblem } from './answer-limit.ts';
import type { DraftStore, DraftsSnapshot } from './draft-store.ts';

interface AnswerToSend {
  question_id: number;
  content: string;
}

interface SubmitOptions {
  store: DraftStore;
  questions: readonly StudentQuestion[];
  photos: Photos;
  send: (answers: AnswerToSend[]) => Promise<{ id: number }>;
  onSubmitted: (submissionId: number) => void;
  /** Brings a question that needs attention into view. */
  showQuestion: (question: StudentQuestion) => void;
  /** What a 409 means here, if it is to be more than a failure. */
  onAlreadySubmitted?: (expired: boolean) => void;
  noAnswerMessage?: string;
}

export const isAnswered = ({ byQuestion }: DraftsSnapshot, question: StudentQuestion, photos?: Photos) =>
  Boolean(byQuestion.get(question.id)?.text.trim() || photos?.of(question.id).length);

function confirmationText(answered: number, blank: readonly StudentQuestion[]): string {
  const question = `${answered}개 문항의 답안을 제출하시겠습니까? ${MESSAGES.alreadySubmitted}`;
  if (blank.length === 0) return question;
  const names = blank.map(({ question_number }) => `문제 ${question_number}`).join(', ');
  return `${question}\n\n작성하지 않은 문항: ${names}\n이 문항은 0점으로 계산됩니다.`;
}

/** Checks the answers, asks once, and submits. After a failure the text is untouched and `submit` can be called again. */
export function useSubmitAnswers({ store, questions, photos, ...options }: SubmitOptions) {
  const confirm = useConfirm();
  const mutation = useMutation({
    meta: LEAVES_PAGE,
    mutationFn: options.send,
    onSuccess: ({ id }) => {
      store.close('here');
      options.onSubmitted(id);
    },
    onError: (error) => {
      if (hasStatus(error, 409) && options.onAlreadySubmitted) options.onAlreadySubmitted(error.body.expired === true);
      else toast.destructive('제출 실패', errorMessage(error, '답안 제출에 실패했습니다.'));
    },
  });

  function readyToSubmit(drafts: DraftsSnapshot): boolean {
    if (isChangingPhotos()) {
      toast.info('사진을 저장하는 중입니다.', '끝난 뒤에 제출해주세요.');
      return false;
    }
    for (const question of questions) {
      const draft = drafts.byQuestion.get(question.id);
      const obstacle =
        draft?.status === 'conflict' ? '두 글 중 어느 것을 낼지 먼저 골라주세요.' : limitProblem(draft?.text ?? '');
      if (!obstacle) continue;
      options.showQuestion(question);
      toast.destructive(`문제 ${question.question_number}의 답안을 확인해주세요.`, obstacle);
      return false;
    }
    if (questions.some((question) => isAnswered(drafts, question, photos))) return true;
    toast.destructive('답안 없음', options.noAnswerMessage ?? MESSAGES.answerRequired);
    return false;
  }

  async function submit() {
    const before = store.getSnapshot();
    if (mutation.isPending || !readyToSubmit(before)) return;
    void store.flush();
    const blank = questions.filter((question) => !isAnswered(before, question, photos));
    const description = confirmationText(questions.length - blank.length, blank);
    if (!(await confirm({ title: '답안 제출', description, confirmLabel: '제출' }))) return;

    // Read again: a syllable may have been completed, or a conflict found, while the question was up.
    const drafts = store.getSnapshot();
    if (drafts.submitted === 'here' || !readyToSubmit(drafts)) return;
    const answers = [...drafts.byQuestion].map(([question_id, { text }]) => ({ question_id, content: text.trim() }));
    mutation.mutate(answers.filter(({ content }) => content !== ''));
  }

  return { submit, submitting: mutation.isPending };
}
