import { FileText } from 'lucide-react';
import { useState } from 'react';
import type { StudentReview } from '../../../contract/calls/reviews.ts';
import type { StudentSubmission } from '../../../contract/calls/submissions.ts';
import { PaperViewer } from '../../shared/paper/paper-viewer.tsx';
import { Button } from '../../ui/button.tsx';

interface PaperButtonProps {
  submission: StudentSubmission;
  /** A student's questions carry no rubric; released reviews do. */
  reviews?: readonly StudentReview[];
}

/** Opens the paper as it was at submission. */
export function PaperButton({ submission, reviews = [] }: PaperButtonProps) {
  const [open, setOpen] = useState(false);
  const questions = submission.questions.map((question) => {
    const rubric = reviews.find(({ question_id }) => question_id === question.id)?.rubric;
    return rubric ? { ...question, content: { ...question.content, rubric } } : question;
  });
  return (
    <>
      <Button variant="secondary" icon={FileText} onClick={() => setOpen(true)}>
        시험지 보기
      </Button>
      <PaperViewer open={open} onOpenChange={setOpen} paper={submission.exam_paper} questions={questions} />
    </>
  );
}
