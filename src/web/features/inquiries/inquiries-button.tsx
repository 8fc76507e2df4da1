import { useMutation } from '@tanstack/react-query';
import { MessageCircleQuestion } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'react-router';
import type { Inquiry } from '../../../contract/calls/inquiries.ts';
import type { Review } from '../../../contract/calls/reviews.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { useApi } from '../../api/queries.ts';
import { InquiryThread, scoreChange } from '../../shared/inquiry-thread.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { Form, FormActions } from '../../ui/form.tsx';
import { Textarea } from '../../ui/input.tsx';
import { toast } from '../../ui/toast.tsx';

/** At the desk, for an answer that its student has asked about. Replies outlast the dialog, which is closed to rescore. */
export function InquiriesButton({ review }: { review: Review }) {
  const items = useApi('GET /reviews/:id/inquiries', { params: { id: review.id } }, { gcTime: 0 }).data?.items ?? [];
  const [open, setOpen] = useState(Boolean(useLocation().state?.opensInquiries));
  const [replies, setReplies] = useState<Record<number, string>>({});
  if (items.length === 0) return null;
  const waiting = items.filter(({ reply }) => !reply).length;
  return (
    <>
      <Button
        size="sm"
        variant={waiting ? 'primary' : 'secondary'}
        icon={MessageCircleQuestion}
        onClick={() => setOpen(true)}
      >
        학생 질문{waiting > 0 && ` ${waiting}`}
      </Button>
      <Dialog
        open={open}
        title={`${review.submission_user_name} 학생의 질문`}
        description={
          waiting > 0 && '점수를 고치려면 이 창을 닫고 첨삭을 고쳐 저장한 뒤에 답변하세요. 쓰던 답변은 남아 있습니다.'
        }
        onClose={() => setOpen(false)}
      >
        {waiting > 0 && review.draft && (
          <Alert tone="warning" className="mb-4">
            저장하지 않은 첨삭이 있습니다. 답변에는 저장된 점수만 기록됩니다.
          </Alert>
        )}
        <ul className="divide-y">
          {items.map((inquiry) => (
            <InquiryThread key={inquiry.id} inquiry={inquiry}>
              <ReplyForm
                inquiry={inquiry}
                score={review.status === 'approved' ? review.final_score : null}
                text={replies[inquiry.id] ?? ''}
                onChange={(text) => setReplies({ ...replies, [inquiry.id]: text })}
              />
            </InquiryThread>
          ))}
        </ul>
      </Dialog>
    </>
  );
}

interface ReplyFormProps {
  inquiry: Inquiry;
  /** Null before approval, when the student may not see the teacher's score. */
  score: number | null;
  text: string;
  onChange: (text: string) => void;
}

function ReplyForm({ inquiry, score, text, onChange }: ReplyFormProps) {
  const reply = useMutation({
    mutationFn: () => api('POST /inquiries/:id/reply', { params: { id: inquiry.id }, body: { text } }),
    onSuccess: () => toast.success('답변을 보냈습니다'),
  });
  return (
    <Form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        reply.mutate();
      }}
    >
      <Field
        label="답변"
        aside={score === null ? '고친 점수는 검수 완료 뒤에 반영됩니다' : scoreChange(inquiry.score_before, score)}
        error={reply.error ? errorMessage(reply.error, '답변을 보내지 못했습니다.') : undefined}
      >
        <Textarea rows={3} value={text} onChange={({ target }) => onChange(target.value)} />
      </Field>
      <FormActions>
        <Button type="submit" loading={reply.isPending} disabled={text.trim() === ''}>
          답변 보내기
        </Button>
      </FormActions>
    </Form>
  );
}
