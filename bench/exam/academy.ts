// A running academy for the benchmarks to load: one `nonsul serve` on loopback, a sample paper, and students.
import { PASSWORD } from '../../tests/support/client.ts';
import { serveNonsul } from '../../tests/support/process.ts';
import { sample } from '../../tests/support/samples.ts';
import { type Browser, openBrowser } from './http.ts';

const REGISTERED_AT_ONCE = 4;
const ANSWER_CHARACTERS = 800;

const [QUESTION] = JSON.parse(sample('papers/compare.json')).questions;
const SENTENCES = sample('answers/compare-1.jsonl')
  .trim()
  .split('\n')
  .flatMap((line): string[] => JSON.parse(line).text.split(/(?<=다\.)\s+/));

/** A full-length answer on the sample question, different for each number. */
export function essayNumber(number: number): string {
  let essay = `${number}번째 답안이다.`;
  for (let index = number; essay.length < ANSWER_CHARACTERS; index++)
    essay += ` ${SENTENCES[index % SENTENCES.length]}`;
  return essay;
}

export interface Student extends Browser {
  id: number;
  username: string;
}

export async function openAcademy(env: object) {
  const server = await serveNonsul({ PORT: '0', NONSUL_ADMIN_PASSWORD: PASSWORD, NONSUL_SAMPLES: 'false', ...env });
  const teacher = openBrowser(server.url);
  const students: Student[] = [];
  const close = () => {
    for (const browser of [teacher, ...students]) browser.close();
    return server.stop();
  };

  async function register(number: number): Promise<Student> {
    const username = `student-${number}`;
    const { id } = await teacher.must('POST', '/users', { name: `학생${number}`, identity_number: String(number) });
    const { code } = await teacher.must('POST', `/users/${id}/invite`);
    const browser = openBrowser(server.url);
    await browser.must('POST', `/auth/invites/${code}`, { username, password: PASSWORD });
    return { ...browser, id, username };
  }

  try {
    await teacher.must('POST', '/auth/login', { username: 'admin', password: PASSWORD });
    const paper = await teacher.must('POST', '/exam-papers', { university_id: 1, title: '모의 논술', year: 2026 });
    const question = await teacher.must('POST', '/questions', { ...QUESTION, examPaperId: paper.id });
    return {
      server,
      teacher,
      students,
      questionId: question.id as number,
      close,
      async enrol(count: number) {
        let number = students.length;
        const registerRest = async () => {
          while (number < count) students.push(await register(++number));
        };
        await Promise.all(Array.from({ length: REGISTERED_AT_ONCE }, registerRest));
      },
      /** A timed exam for every student. Returns its path. */
      async assign(): Promise<string> {
        const { id } = await teacher.must('POST', '/assessments', {
          title: '모의고사',
          exam_paper_id: paper.id,
          student_ids: students.map((student) => student.id),
          settings: { duration_minutes: 90 },
        });
        return `/assessments/${id}`;
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}

export type Academy = Awaited<ReturnType<typeof openAcademy>>;
