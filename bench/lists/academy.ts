// A server in this process, on a new database that holds a seeded academy.
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { Agent, get, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { sql } from 'drizzle-orm';
import pg from 'pg';
import { readConfig } from '../../src/server/platform/config.ts';
import type { Db } from '../../src/server/platform/db/database.ts';
import { answers } from '../../src/server/platform/db/schema/submissions.ts';
import { startServer } from '../../src/server/start.ts';
import { logIn, PASSWORD } from '../../tests/support/client.ts';
import { type Case, pathOf, type Subject } from './cases.ts';
import { ANSWERS_PER_TERM, seedAcademy } from './seed.ts';

/** Takes a step that undoes what was just made. */
type OnClose = (undo: () => unknown) => void;

const STUDENT = 'student0_7';

async function createDatabase(adminUrl: string, onClose: OnClose) {
  const admin = new pg.Client(adminUrl);
  await admin.connect();
  onClose(() => admin.end());
  const name = `nonsul_bench_${randomUUID().replaceAll('-', '')}`;
  await admin.query(`create database ${name}`);
  onClose(() => admin.query(`drop database ${name} with (force)`));
  return Object.assign(new URL(adminUrl), { pathname: `/${name}` }).href;
}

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

export async function openAcademy(answerCount: number, adminUrl: string | undefined, onClose: OnClose) {
  const folder = await mkdtemp(join(tmpdir(), 'nonsul-bench-'));
  onClose(() => rm(folder, { recursive: true, force: true }));
  const server = await startServer(
    readConfig({
      PORT: '0',
      DATABASE_URL: adminUrl ? await createDatabase(adminUrl, onClose) : '',
      NONSUL_DATA_DIR: folder,
      NONSUL_ADMIN_PASSWORD: PASSWORD,
      NONSUL_JUDGE: 'rules',
      NONSUL_SAMPLES: 'false',
      NONSUL_LOG_LEVEL: 'error',
    }),
  );
  onClose(server.close);
  const { db } = server.ctx;
  await seedAcademy(db, answerCount / ANSWERS_PER_TERM);
  const seeded = await db.$count(answers);
  if (seeded !== answerCount) throw new Error(`Seeded ${seeded} answers in place of ${answerCount}.`);

  const subject = await findSubject(db);
  const clients = { teacher: await logIn(server.url), student: await logIn(server.url, STUDENT) };
  // Lighter than fetch, whose own time would be added to both sizes and shrink their ratio.
  const agent = new Agent({ keepAlive: true });
  onClose(() => agent.destroy());

  return async (one: Case) => {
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

export type Academy = Awaited<ReturnType<typeof openAcademy>>;
