import { useMutation } from '@tanstack/react-query';
import { MessageCircleQuestion } from 'lucide-react';
import { useEffect, useState } from 'react';
import { INQUIRY_LIMITS } from '../../../contract/calls/inquiries.ts';
import type { StudentReview } from '../../../contract/calls/reviews.ts';
import { inquiryTopics } from '../../../contract/inquiry-topics.ts';
import { studentApi } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { useStudentApi } from '../../api/queries.ts';
import { InquiryThread } from '../../shared/inquiry-thread.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { Form, FormActions } from '../../ui/form.tsx';
import { preview } from '../../ui/format.ts';
import { Select, Textarea } from '../../ui/input.tsx';
import { toast } from '../../ui/toast.tsx';

/** The student's questions on a result that is on show. Once they are on show too, the result counts as read. */
export function OwnInquiries({ review }: { review: StudentReview }) {
  const { id } = review;
  const query = useStudentApi('GET /reviews/:id/inquiries', { params: { id } }, { gcTime: 0 });
  const items = query.data?.items;
  const shown =
    items && [review.status, review.teacher_review?.reviewed_at, items.filter(({ reply }) => reply).length].join();
  useEffect(() => {
    // If this fails the result only stays among the unread.
    if (shown) studentApi('POST /reviews/:id/read', { params: { id } }).catch(() => {});
  }, [id, shown]);
  if (!items?.length) return null;
  return (
    <Section title="내 질문">
      <ul aria-label="내 질문" className="divide-y">
        {items.map((inquiry) => (
          <InquiryThread key={inquiry.id} inquiry={inquiry}>
            <Badge>답변 대기</Badge>
          </InquiryThread>
        ))}
      </ul>
    </Section>
  );
}

/** What was typed outlasts the dialog, so that the student can close it to reread the result. */
export function AskTeacher({ review }: { review: StudentReview }) {
  const [open, setOpen] = useState(false);
  const [topic, setTopic] = useState('result');
  const [text, setText] = useState('');
  const topics = inquiryTopics(review);
  const chosen = topics.find((one) => one.topic === topic);
  const ask = useMutation({
    mutationFn: () =>
      studentApi('POST /reviews/:id/inquiries', { params: { id: review.id }, body: { topic: chosen?.topic, text } }),
    onSuccess() {
      toast.success('질문을 보냈습니다', '답변이 오면 평가 화면의 맨 위에 나타납니다.');
      setOpen(false);
      setText('');
    },
  });
  return (
    <div className="card flex flex-wrap items-center gap-3 p-4 sm:px-6 print:hidden">
      <p className="min-w-0 flex-1 basis-48 text-ink-soft text-sm">채점이나 첨삭에 궁금한 점이 있나요?</p>
      <Button variant="secondary" icon={MessageCircleQuestion} onClick={() => setOpen(true)}>
        선생님께 질문
      </Button>
      <Dialog open={open} title="선생님께 질문" onClose={() => setOpen(false)}>
        <Form
          className="space-y-4"
          onSubmit={(event) => {
            event.preventDefault();
            ask.mutate();
          }}
        >
          <Field label="질문할 곳" hint={topic !== 'result' && chosen?.wording}>
            <Select value={topic} onChange={({ target }) => setTopic(target.value)}>
              {topics.map(({ topic, wording }) => (
                <option key={topic} value={topic}>
                  {preview(wording, 50)}
                </option>
              ))}
            </Select>
          </Field>
          <Field
            label="질문"
            aside={`${text.length} / ${INQUIRY_LIMITS.characters}자`}
            error={ask.error ? errorMessage(ask.error, '질문을 보내지 못했습니다.') : undefined}
          >
            <Textarea rows={5} value={text} onChange={({ target }) => setText(target.value)} />
          </Field>
          <FormActions>
            <Button type="submit" loading={ask.isPending} disabled={text.trim() === ''}>
              보내기
            </Button>
          </FormActions>
        </Form>
      </Dialog>
    </div>
  );
}
