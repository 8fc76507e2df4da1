// A server in this process, on a new database that holds a seeded academy.
import { Agent, get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { sql } from 'drizzle-orm';
import { readConfig } from '../../src/server/platform/config.ts';
import type { Db } from '../../src/server/platform/db/database.ts';
import { answers } from '../../src/server/platform/db/schema/submissions.ts';
import { type RunningServer, startServer } from '../../src/server/start.ts';
import { logIn, PASSWORD } from '../../tests/support/client.ts';
import { withStorage } from '../storage.ts';
import { type Case, pathOf, type Subject } from './cases.ts';
import { ANSWERS_PER_TERM, seedAcademy } from './seed.ts';

/** Makes one request, and gives its time and body. */
export type Academy = (one: Case) => Promise<{ ms: number; body: Buffer }>;

const SETTINGS = {
  PORT: '0',
  NONSUL_ADMIN_PASSWORD: PASSWORD,
  NONSUL_DAILY_BACKUP: 'false',
  NONSUL_JUDGE: 'rules',
  NONSUL_SAMPLES: 'false',
  NONSUL_LOG_LEVEL: 'error',
};
const STUDENT = 'student0_7';

/** The student's newest approved answer to an assignment. */
async function findSubject(db: Db) {
  const { rows } = await db.execute(sql`
    select users.id as student, users.name as "studentName", class_name as "className", university_id as university,
      papers.id as paper, answers.question_id as question, assessments.id as assessment, submissions.id as submission,
      answers.id as answer
    from users join submissions on submissions.student_id = users.id
      join assessments on assessments.id = submissions.assessment_id join papers on papers.id = submissions.paper_id
      join answers on submission_id = submissions.id join reviews on answer_id = answers.id
    where username = ${STUDENT} and kind = 'assigned' and status = 'approved' order by answers.id desc limit 1`);
  return rows[0] as unknown as Subject;
}

async function fill(server: RunningServer, answerCount: number, agent: Agent): Promise<Academy> {
  const { db } = server.ctx;
  await seedAcademy(db, answerCount / ANSWERS_PER_TERM);
  const seeded = await db.$count(answers);
  if (seeded !== answerCount) throw new Error(`Seeded ${seeded} answers in place of ${answerCount}.`);

  const subject = await findSubject(db);
  const clients = { teacher: await logIn(server.url), student: await logIn(server.url, STUDENT) };

  return async (one) => {
    const path = pathOf(one, subject);
    const cookie = [...clients[one.role].cookies].map((pair) => pair.join('=')).join('; ');
    const started = performance.now();
    const reply = await new Promise<IncomingMessage>((resolve, reject) => {
      get(`${server.url}/api/v1${path}`, { agent, headers: { cookie } }, resolve).on('error', reject);
    });
    const body = await buffer(reply);
    if (reply.statusCode !== 200) throw new Error(`${path} gave ${reply.statusCode}: ${body}`);
    return { ms: performance.now() - started, body };
  };
}

export const withAcademy = <Value>(
  answerCount: number,
  adminUrl: string | undefined,
  use: (academy: Academy) => Promise<Value>,
) =>
  withStorage(adminUrl, async (env) => {
    const server = await startServer(readConfig({ ...SETTINGS, ...env }));
    // Lighter than fetch, whose own time would be added to both sizes and shrink their ratio.
    const agent = new Agent({ keepAlive: true });
    try {
      return await use(await fill(server, answerCount, agent));
    } finally {
      agent.destroy();
      await server.close();
    }
  });
