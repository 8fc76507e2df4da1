// Backup files and databases, read without the code that writes and loads them.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { createClient, must } from './client.ts';

export const RELEASES = fileURLToPath(new URL('../fixtures/releases/', import.meta.url));
export const FIXTURE = `${RELEASES}0.1.0.jsonl.gz`;

export const packLines = (lines: unknown[]) => gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));

/** `tables` has each table's rows, as objects of text. */
export function readBackup(file: string) {
  const text = gunzipSync(readFileSync(file)).toString();
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const tables: Record<string, Record<string, string>[]> = {};
  let heading;
  for (const line of lines) {
    if (line.table) [heading, tables[line.table]] = [line, []];
    if (!Array.isArray(line)) continue;
    tables[heading.table].push(Object.fromEntries(line.map((value, index) => [heading.columns[index], value])));
  }
  return { lines, tables };
}

/** Every row of every table, each sequence's place, and the keys and triggers in force. */
export const contentsOf = (db) =>
  db.transaction(async (tx) => {
    const column = async (query: string) => (await tx.execute(sql.raw(query))).rows.map(({ value }) => value).sort();
    await tx.execute(sql`set local timezone = 'UTC'`);
    await tx.execute(sql`set local datestyle = 'ISO'`);
    await tx.execute(sql`set local extra_float_digits = 3`);
    await tx.execute(sql`set local bytea_output = 'hex'`);
    const tables = {};
    for (const name of await column("select tablename as value from pg_tables where schemaname = 'public'")) {
      tables[name] = await column(`select whole::text as value from "${name}" whole`);
    }
    return {
      tables,
      sequences: await column(
        "select concat(sequencename, ' ', last_value) as value from pg_sequences where schemaname = 'public'",
      ),
      keys: await column(`
        select concat(conname, ' ', convalidated, ' ', pg_get_constraintdef(oid)) as value from pg_constraint
        where contype = 'f' and connamespace = 'public'::regnamespace`),
      triggers: await column("select concat(tgname, ' ', tgenabled) as value from pg_trigger where not tgisinternal"),
    };
  });

const digest = (bytes: string | Buffer) => createHash('sha256').update(bytes).digest('hex').slice(0, 16);

/** What a release fixture's teacher and student can read. Long texts and pictures are given by their hash. */
export async function whatUsersSee(url: string, logins: object[], { imageId, openAssessmentId }) {
  const [teacher, student] = [createClient(url), createClient(url)];
  await must(teacher.post('/auth/login', logins[0]));
  await must(student.post('/auth/login', logins[1]));
  const picture = async (path: string) => {
    const { status, bytes } = await teacher.get(path);
    return status === 200 ? digest(bytes) : status;
  };

  const answers = {};
  for (const { id } of (await must(teacher.get('/reviews?limit=1000'))).items) {
    const review = await must(teacher.get(`/reviews/${id}`));
    const { items: photos } = await must(teacher.get(`/answers/${review.answer_id}/photos`));
    answers[id] = {
      student: review.submission_user_name,
      essay: digest(review.answer_content),
      status: review.status,
      marker_score: review.ai_evaluation?.total_score ?? null,
      final_score: review.final_score,
      feedback: review.teacher_review?.revised_feedback ?? null,
      annotations: (review.teacher_review?.annotations ?? [])
        .map(({ start, end, quote, text }) => `${start}-${end} ${digest(`${quote}\n${text}`)}`)
        .join(),
      draft: review.draft?.revised_feedback ?? null,
      photos: (await Promise.all(photos.map((photo) => picture(`/photos/${photo.id}`)))).join(),
    };
  }
  const { items: results } = await must(student.get('/reviews?limit=1000'));
  const { drafts } = await must(student.get(`/assessments/${openAssessmentId}/take`));
  const { notes } = await must(student.get(`/assessments/${openAssessmentId}/notes`));
  return {
    answers,
    results: Object.fromEntries(results.map(({ id, final_score }) => [id, final_score])),
    draft: drafts[0].content,
    note: { outline: notes[0].outline, highlight: notes[0].highlights[0].quote },
    image: await picture(`/paper-images/${imageId}`),
  };
}
