// How long an autosave takes while a class uploads its pages, against when nothing else happens.
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { sheet } from '../../tests/support/photos.ts';
import { note, percentile, report } from '../report.ts';
import { essayNumber, openAcademy, type Student } from './academy.ts';

const UPLOADERS = 30;
const PAGES_EACH = 2;
const TYPISTS = 5;
const SAVE_EVERY_MS = 250;
const IDLE_MS = 8000;
const MOST_TIMES_IDLE = 10;

/** Twelve megapixels with a sensor's grain, as a phone gives. Each has a blot of its own, so that no two are stored as one. */
async function phonePhotos(count: number): Promise<Buffer[]> {
  const size = { width: 3000, height: 4000, channels: 3 } as const;
  const grain = { type: 'gaussian', mean: 235, sigma: 14 } as const;
  const pixels = await sharp({ create: { ...size, background: 'white', noise: grain } })
    .composite([{ input: await sheet(750, 1000).resize(size.width).png().toBuffer(), blend: 'multiply' }])
    .removeAlpha()
    .raw()
    .toBuffer();
  const photos = [];
  for (let number = 1; number <= count; number++) {
    pixels.fill(0, number * 450_000, number * 450_000 + 90_000);
    photos.push(await sharp(pixels, { raw: size }).jpeg({ quality: 90 }).toBuffer());
  }
  return photos;
}

/** Saves are due by the clock and timed from then, so that a stall counts against every save that it delays. */
function typist(student: Student, path: string, number: number) {
  let version = 0;
  return async (isOver: () => boolean) => {
    const times = [];
    for (let due = performance.now() + (number * SAVE_EVERY_MS) / TYPISTS; !isOver(); due += SAVE_EVERY_MS) {
      await sleep(Math.max(0, due - performance.now()));
      ({ version } = await student.must('PUT', path, { content: `${essayNumber(number)} ${version}`, version }));
      times.push(performance.now() - due);
    }
    return times;
  };
}

export async function benchUploads(env: object): Promise<boolean> {
  const photos = await phonePhotos(UPLOADERS * PAGES_EACH);
  const academy = await openAcademy({ ...env, NONSUL_JUDGE: 'rules' });
  try {
    await academy.enrol(TYPISTS + UPLOADERS);
    const exam = await academy.assign();
    const place = `assessment_id=${exam.split('/').at(-1)}&question_id=${academy.questionId}`;
    const typists = academy.students
      .slice(0, TYPISTS)
      .map((student, number) => typist(student, `${exam}/drafts/${academy.questionId}`, number));

    async function savesDuring(work: Promise<unknown>): Promise<number[]> {
      let isOver = false;
      const ended = work.finally(() => (isOver = true));
      const [times] = await Promise.all([Promise.all(typists.map((type) => type(() => isOver))), ended]);
      return times.flat();
    }
    async function upload(student: Student, number: number): Promise<void> {
      for (const photo of photos.slice(number * PAGES_EACH, (number + 1) * PAGES_EACH)) {
        await student.must('POST', `/photos?${place}`, photo);
      }
    }

    // The first round warms the server up.
    await savesDuring(sleep(IDLE_MS / 2));
    const idle = percentile(await savesDuring(sleep(IDLE_MS)), 95);
    const began = performance.now();
    const times = await savesDuring(Promise.all(academy.students.slice(TYPISTS).map(upload)));
    const [busy, seconds] = [percentile(times, 95), (performance.now() - began) / 1000];
    const megabytes = (photos[0]?.length ?? 0) / 1e6;
    note(
      `uploads: ${photos.length} photos of ${megabytes.toFixed(1)} MB from ${UPLOADERS} students in ${seconds.toFixed(1)} s`,
    );
    return report(
      `a save meanwhile: p95 ${busy.toFixed(0)} ms, idle ${idle.toFixed(0)} ms, ${(busy / idle).toFixed(1)} times; slowest of ${times.length}: ${Math.max(...times).toFixed(0)} ms`,
      busy <= MOST_TIMES_IDLE * idle,
    );
  } finally {
    await academy.close();
  }
}
