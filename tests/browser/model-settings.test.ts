// From an empty settings page to an answer that the model marked. The model is scripted: this proves the plumbing alone.
import { afterAll, expect, test } from 'vitest';
import { browserForThisFile, see } from '../support/browser.ts';
import { must } from '../support/client.ts';
import { MODEL_KEY, MODEL_NAME, startModelServer } from '../support/model-server.ts';
import { ESSAY_QUESTION } from '../support/question-kinds.ts';

const model = await startModelServer();
afterAll(() => model.close());
const app = browserForThisFile({ NONSUL_JUDGE: 'llm' });

test('an owner sets a model up on screen, and a student reads its 첨삭', { timeout: 180_000 }, async () => {
  const page = await app.open(app.teacher, '/settings?tab=marking');
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await see(page.getByText('Anthropic(api.anthropic.com)에 보내는 내용'));
  await page.getByLabel('제공자').selectOption('compatible');
  await page.getByLabel('서버 주소').fill(model.baseUrl);
  await page.getByLabel('API 키').fill(MODEL_KEY);
  await press('목록 불러오기');
  await page.getByLabel(/^모델 목록/).selectOption(MODEL_NAME);

  const onSample = { sentence: 4, quote: '좋아했다', kind: 'grammar', replacement: '좋아했기 때문이다', source: null };
  model.script({
    usage: { input: 2400, output: 310 },
    edit: ({ remarks }) => remarks.push({ ...onSample, message: '‘왜냐하면’은 ‘때문이다’로 받습니다.' }),
  });
  await press('연결 시험');
  // The marker's process starts now, at low priority.
  await page.getByText(/^연결 (성공|시험 실패)/).waitFor({ timeout: 70_000 });
  expect(await page.locator('form [aria-live]').innerText()).toContain('입력 2,400토큰 · 출력 310토큰');
  await see(page.getByText('‘왜냐하면’은 ‘때문이다’로 받습니다.'));
  await press('저장하고 켜기');
  const inUse = page.getByText(`사용 중: OpenAI 호환 서버 · ${MODEL_NAME}`);
  await see(inUse);
  expect(await page.getByLabel('API 키').inputValue()).toBe('');

  await page.getByLabel('입력 100만 토큰당(원)').fill('4,000');
  await page.getByLabel('출력 100만 토큰당(원)').fill('20000');
  await press('단가 적용');
  await see(page.getByRole('table', { name: '날짜별 AI 사용량' }).getByText(/\d원$/));

  await page.getByLabel('API 키').fill('sk-wrong');
  await press('저장');
  await see(page.getByRole('alert').filter({ hasText: 'API 키를 받지 않았습니다' }));
  await see(inUse);

  const paper = await must(app.teacher.post('/exam-papers', { university_id: 1, title: '모의 논술', year: 2026 }));
  const question = await must(app.teacher.post('/questions', { ...ESSAY_QUESTION, examPaperId: paper.id }));
  const rewrite = { paragraph: 1, text: '(가)는 자유를 간섭의 부재로 본다.', message: '자유의 뜻을 먼저 밝혔습니다.' };
  model.script({ edit: (reply) => Object.assign(reply, { rewrite }) });
  const student = await app.addStudent();
  const answers = [{ question_id: question.id, content: '(가)는 자유를 좋은 것으로 본다.' }];
  const { id } = await must(student.post('/submissions', { answers }));
  const result = await app.open(student, `/student/submissions/${id}/results`);
  await see(result.getByText(`AI 채점 (${MODEL_NAME})`).first());
  await see(result.getByText(rewrite.message).first());
  await see(result.locator('ins').filter({ hasText: '간섭의' }).first());
});
