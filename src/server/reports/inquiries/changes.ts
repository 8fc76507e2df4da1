import { and, eq, inArray } from 'drizzle-orm';
import { INQUIRY_LIMITS } from '../../../contract/calls/inquiries.ts';
import { inquiryTopics } from '../../../contract/inquiry-topics.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { inquiries } from '../../platform/db/schema/results.ts';
import { reviews } from '../../platform/db/schema/submissions.ts';
import { theRow } from '../../platform/db/sql.ts';
import { conflict, found, invalidField } from '../../platform/http/errors.ts';
import type { Actor } from '../../platform/sessions.ts';
import { lockCases, theReview } from '../../reviewing/cases.ts';
import { standingResults } from '../../reviewing/standing.ts';
import { asStudent } from '../policy.ts';
import { inquiriesWhere, inquiryView, isOpen } from './queries.ts';

async function checkRoom(tx: Db, studentId: number, askedBefore: number) {
  const { perAnswer, openPerStudent } = INQUIRY_LIMITS;
  if (askedBefore >= perAnswer) throw conflict(`한 답안에는 질문을 ${perAnswer}개까지 할 수 있습니다.`);
  const own = tx.select({ id: reviews.id }).from(reviews).where(eq(reviews.studentId, studentId));
  if ((await tx.$count(inquiries, and(isOpen, inArray(inquiries.reviewId, own)))) >= openPerStudent) {
    throw conflict(`답변을 기다리는 질문이 ${openPerStudent}개입니다. 답변을 받은 뒤에 다시 질문해주세요.`);
  }
}

export const ask = ({ db, now }: Context, student: Actor, reviewId: number, asked: { topic: string; text: string }) =>
  db.transaction(async (tx) => {
    await lockCases(tx, student, eq(reviews.id, reviewId));
    const result = theReview(await standingResults(tx, student, eq(reviews.id, reviewId)));
    if (result.final_score === null) throw conflict('결과가 공개된 뒤에 질문할 수 있습니다.');
    const earlier = await inquiriesWhere(tx, eq(inquiries.reviewId, reviewId));
    const same = earlier.find(
      ({ topic, text, repliedAt }) => !repliedAt && topic === asked.topic && text === asked.text,
    );
    if (same) return inquiryView(same);
    const about = inquiryTopics(result).find(({ topic }) => topic === asked.topic);
    if (!about) throw invalidField('topic', '그사이에 첨삭이 바뀌었습니다. 질문할 곳을 다시 골라주세요.');
    await checkRoom(tx, student.id, earlier.length);
    const row = { ...about, reviewId, text: asked.text, askedAt: now(), scoreBefore: result.final_score };
    return inquiryView(theRow(await tx.insert(inquiries).values(row).returning()));
  });

export const reply = ({ db, now }: Context, teacher: Actor, id: number, text: string) =>
  db.transaction(async (tx) => {
    const isThis = eq(inquiries.id, id);
    const asked = tx.select({ id: inquiries.reviewId }).from(inquiries).where(isThis);
    const [held] = await lockCases(tx, teacher, inArray(reviews.id, asked));
    const { review } = found(held, '질문을 찾을 수 없습니다.');
    const inquiry = theRow(await inquiriesWhere(tx, isThis));
    if (inquiry.reply === text) return inquiryView(inquiry);
    if (inquiry.repliedAt) throw conflict(`${inquiry.repliedByName} 선생님이 먼저 답변했습니다.`);
    const shown = theReview(await standingResults(tx, asStudent(review.studentId), eq(reviews.id, review.id)));
    if (!shown.released) throw conflict('검수를 취소한 답안입니다. 다시 검수를 마친 뒤에 답변해주세요.');
    const answered = { reply: text, repliedByName: teacher.name, repliedAt: now(), scoreAfter: shown.final_score };
    return inquiryView(theRow(await tx.update(inquiries).set(answered).where(isThis).returning()));
  });
