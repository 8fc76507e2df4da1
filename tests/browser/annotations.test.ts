import { expect, test } from 'vitest';
import { browserForThisFile, gone, PHONE, see } from '../support/browser.ts';
import { must } from '../support/client.ts';
import { FLAWED_ANSWER, submitMarked } from '../support/marked-answers.ts';

const app = browserForThisFile();

const TEXT = `${FLAWED_ANSWER}\n첫째😀 근거, 둘째 근거가 엄청 많다.`;
const on = (quote, kind, text, replacement = null) => {
  const start = TEXT.lastIndexOf(quote);
  return { id: kind, start, end: start + quote.length, quote, kind, text, replacement };
};

test('on a phone a student reads the teacher’s notes by the words, by touch and by keyboard', async () => {
  const student = await app.addStudent('김민지');
  const { id, review } = await submitMarked(app.teacher, student, { texts: [TEXT] });
  const teacher_review = {
    revised_score: 97,
    item_scores: review.ai_evaluation.detailed_evaluation.content_evaluation.evaluation_items.map((item) => ({
      ...item,
      score: item.max_score,
    })),
    annotations: [
      on('첫째😀', 'praise', '순서를 밝혀 좋습니다.'),
      on('근거', 'comment', '<b>어떤</b> 근거인가요?'),
      on('엄청', 'replacement', '', '매우'),
    ],
    settled_findings: [{ index: 0, action: 'dismissed' }],
  };
  await must(app.teacher.put(`/reviews/${review.id}`, { status: 'approved', teacher_review }));

  const path = `/student/submissions/${id}/answers/${review.answer_id}`;
  const page = await app.open(student, path, { viewport: PHONE, hasTouch: true });
  const text = page.getByRole('tabpanel', { name: '내 답안' }).locator('p.reading');
  const note = page.getByRole('dialog');
  expect(await text.textContent()).toBe(TEXT);
  expect(await text.getByRole('button', { name: /^\d+번/ }).count()).toBe(review.ai_evaluation.findings.length - 1);

  await text.getByText('근거', { exact: true }).tap();
  await see(note.getByText('<b>어떤</b> 근거인가요?'));
  const words = text.getByRole('mark');
  expect(await words.evaluate((mark) => [mark.previousSibling.textContent, mark.textContent])).toEqual([
    ' 근거, 둘째 ',
    '근거',
  ]);
  const [at, box] = [await words.boundingBox(), await note.boundingBox()];
  const gap = Math.max(box.y - (at.y + at.height), at.y - (box.y + box.height));
  expect(gap).toBeGreaterThanOrEqual(0);
  expect(gap).toBeLessThan(50);
  expect(box.x >= 0 && box.x + box.width <= PHONE.width).toBe(true);

  await page.keyboard.press('Escape');
  await gone(note);
  await see(text.getByRole('button', { name: '선생님 코멘트: 근거' }).and(page.locator(':focus')));
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await see(note.getByRole('insertion').getByText('매우'));

  await see(page.getByRole('img', { name: '내용 등급 A, 항목 득점률 100%' }));
  const terms = await page.getByRole('list', { name: '점수 계산' }).getByRole('listitem').allTextContents();
  const [base, items, length, adjustment, total] = terms.map((term) =>
    Number(term.replace('−', '-').match(/-?[\d.]+/)[0]),
  );
  expect([base + items, base + items + length + adjustment, total]).toEqual([100, 97, 97]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});
