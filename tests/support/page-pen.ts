// A stylus, fingers and a palm on the desk's pages, through Chromium's own input. Places are shares of the first page.
import { getDocument, OPS } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Page } from 'playwright-core';
import { must } from './client.ts';
import { attachPhoto } from './photos.ts';

export type Place = [x: number, y: number];

const RUBRIC = {
  criteria: [{ id: 'c1', kind: 'content', title: '비교', description: '두 관점의 차이를 밝힌다.' }],
  keyPoints: ['(가)는 자유를 간섭의 부재로 본다.', '(나)는 자유를 여건의 보장으로 본다.'].map((text, index) => ({
    id: `k${index}`,
    weight: 1,
    text,
  })),
};

/** A submitted answer of photos alone, to a question with two key points. */
export async function photographedAnswer({ teacher, addStudent }, pages = 1) {
  const student = await addStudent();
  const paper = await must(teacher.post('/exam-papers', { university_id: 1, title: '모의 논술', year: 2026 }));
  const asked = { examPaperId: paper.id, title: '자유', instruction: '(가)와 (나)를 비교하시오.', rubric: RUBRIC };
  const { id: question_id } = await must(
    teacher.post('/questions', { ...asked, passages: [{ key: '가', content: '자유란 간섭이 없는 것이다.' }] }),
  );
  const assignment = { title: '주간 평가', exam_paper_id: paper.id, student_ids: [student.id] };
  const { id } = await must(teacher.post('/assessments', assignment));
  const photos = [];
  while (photos.length < pages) photos.push(await must(attachPhoto(student, { assessment_id: id, question_id })));
  await must(student.post(`/assessments/${id}/submit`, { answers: [{ question_id, content: '' }] }));
  return { student, photos, review: (await must(student.get('/reviews'))).items[0] };
}

export const inkOn = (page: Page, tool = 'pen') => page.locator(`[data-ink=${tool}]`);

export async function handsOn(page: Page) {
  const cdp = await page.context().newCDPSession(page);
  async function spots(places: Place[]) {
    const { x, y, width, height } = await page.getByRole('img', { name: '원고지 1쪽' }).boundingBox();
    return places.map(([across, down]) => ({ x: x + across * width, y: y + down * height }));
  }
  const touch = (type, touchPoints = []) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });

  async function point(pointerType, places: Place[], force = 0.5, meanwhile = async () => {}) {
    const way = await spots(places);
    const send = (type, spot, buttons) =>
      cdp.send('Input.dispatchMouseEvent', {
        type,
        ...spot,
        pointerType,
        button: 'left',
        buttons,
        clickCount: 1,
        force,
      });
    await send('mousePressed', way[0], 1);
    for (const spot of way.slice(1)) await send('mouseMoved', spot, 1);
    await meanwhile();
    await send('mouseReleased', way.at(-1), 0);
  }

  return {
    mouse: (places: Place[]) => point('mouse', places),
    /** `meanwhile` runs before it is lifted. */
    stylus: (places: Place[], force?: number, meanwhile?: () => Promise<void>) =>
      point('pen', places, force, meanwhile),
    /** One way for each finger. They land one after another, and `meanwhile` runs before they are lifted. */
    async fingers(ways: Place[][], { radius = 8, meanwhile = async () => {} } = {}) {
      const all = await Promise.all(ways.map(spots));
      const at = (step: number) => all.map((way, id) => ({ ...way[step], id, radiusX: radius, radiusY: radius }));
      for (let count = 1; count <= ways.length; count++) await touch('touchStart', at(0).slice(0, count));
      for (let step = 1; step < ways[0].length; step++) await touch('touchMove', at(step));
      await meanwhile();
      await touch('touchEnd');
    },
  };
}

/** Seven places from one to the other. */
export const line = ([x, y]: Place, [toX, toY]: Place): Place[] =>
  Array.from({ length: 7 }, (_, step) => [x + ((toX - x) * step) / 6, y + ((toY - y) * step) / 6]);

/** The page printed to a PDF: its text, and how many shapes are filled in the pen's red. */
export async function readPrinted(page) {
  const pdf = await getDocument({ data: new Uint8Array(await page.pdf({ preferCSSPageSize: true })) }).promise;
  let [text, redFills, colour] = ['', 0, ''];
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    text += (await sheet.getTextContent()).items.map(({ str }) => str).join('');
    const { fnArray, argsArray } = await sheet.getOperatorList();
    for (const [at, operator] of fnArray.entries()) {
      if (operator === OPS.setFillRGBColor) colour = argsArray[at].join();
      if (operator === OPS.fill && colour === '194,48,42') redFills++;
    }
  }
  return { text, redFills };
}
