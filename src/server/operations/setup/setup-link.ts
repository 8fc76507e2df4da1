// The one-time link that sets a new academy up in the browser. Whoever opens it becomes the owner, so it works only
// while the academy is empty: until it is used, or until someone starts work with the printed password instead.
import { and, eq, inArray, ne } from 'drizzle-orm';
import type { Parsed } from '../../../contract/calls.ts';
import { readAcademy, saveAcademy } from '../../people/academy.ts';
import { hashPassword } from '../../people/passwords.ts';
import { setPassword } from '../../people/set-password.ts';
import type { Db } from '../../platform/db/database.ts';
import { settings, users } from '../../platform/db/schema/accounts.ts';
import { assessments } from '../../platform/db/schema/assessments.ts';
import { papers, questionSnapshots, questions, universities } from '../../platform/db/schema/papers.ts';
import { theRow } from '../../platform/db/sql.ts';
import { found } from '../../platform/http/errors.ts';
import { randomToken, sha256 } from '../../platform/tokens.ts';
import { isNotSampleStudent, SAMPLE_STUDENT_NUMBER } from './first-steps.ts';

export const OWNER_USERNAME = 'admin';

const KEY = 'setup';
const DEAD_LINK = '처음 설정을 이미 마쳤거나 더는 쓸 수 없는 링크입니다. 아이디와 비밀번호로 로그인해주세요.';
/** Each start prints a link of its own, since only hashes are stored. Servers that start together print several. */
const LINKS_KEPT = 10;

interface Setup {
  /** To tell whether the owner has changed their password. */
  firstPasswordDigest: string;
  codeHashes: string[];
}

const isSetupRow = eq(settings.key, KEY);
const isOwner = eq(users.username, OWNER_USERNAME);
const isSample = eq(papers.isSample, true);

export async function allowSetup(tx: Db, ownerPasswordHash: string): Promise<void> {
  const value: Setup = { firstPasswordDigest: sha256(ownerPasswordHash), codeHashes: [] };
  await tx.insert(settings).values({ key: KEY, value });
}

/** Undefined once anyone has started to use the academy. */
async function lockPendingSetup(tx: Db): Promise<Setup | undefined> {
  const [row] = await tx.select().from(settings).where(isSetupRow).for('update');
  if (!row) return undefined;
  const setup = row.value as Setup;
  const [owner] = await tx.select().from(users).where(isOwner);
  const isUntouched =
    owner &&
    sha256(owner.passwordHash ?? '') === setup.firstPasswordDigest &&
    (await readAcademy(tx)).name === '' &&
    (await tx.$count(users, and(ne(users.id, owner.id), isNotSampleStudent))) === 0 &&
    (await tx.$count(papers, eq(papers.isSample, false))) === 0;
  return isUntouched ? setup : undefined;
}

/** A new link's code, or undefined where the academy is past its set-up. */
export function offerSetup(db: Db): Promise<string | undefined> {
  return db.transaction(async (tx) => {
    const setup = await lockPendingSetup(tx);
    if (!setup) {
      await tx.delete(settings).where(isSetupRow);
      return undefined;
    }
    const code = randomToken();
    const codeHashes = [sha256(code), ...setup.codeHashes].slice(0, LINKS_KEPT);
    await tx
      .update(settings)
      .set({ value: { ...setup, codeHashes } })
      .where(isSetupRow);
    return code;
  });
}

async function checkCode(tx: Db, code: string): Promise<void> {
  found(
    (await lockPendingSetup(tx))?.codeHashes.find((hash) => hash === sha256(code)),
    DEAD_LINK,
  );
}

export function describeSetup(db: Db, code: string) {
  return db.transaction(async (tx) => {
    await checkCode(tx, code);
    return { username: OWNER_USERNAME, has_samples: (await tx.$count(papers, isSample)) > 0 };
  });
}

/** Erased rather than hidden: the academy has nothing else that could point at them. */
async function removeSamples(tx: Db): Promise<void> {
  const paperIds = tx.select({ id: papers.id }).from(papers).where(isSample);
  const ofSamples = inArray(questions.paperId, paperIds);
  await tx.delete(users).where(eq(users.identityNumber, SAMPLE_STUDENT_NUMBER));
  await tx.delete(assessments).where(inArray(assessments.paperId, paperIds));
  const questionIds = tx.select({ id: questions.id }).from(questions).where(ofSamples);
  await tx.delete(questionSnapshots).where(inArray(questionSnapshots.questionId, questionIds));
  await tx.delete(questions).where(ofSamples);
  const removed = await tx.delete(papers).where(isSample).returning({ universityId: papers.universityId });
  const universityIds = removed.map(({ universityId }) => universityId);
  await tx.delete(universities).where(inArray(universities.id, universityIds));
}

/** Gives the owner's row. */
export function finishSetup(db: Db, code: string, answers: Parsed<'POST /setup/:code', 'body'>) {
  return db.transaction(async (tx) => {
    await checkCode(tx, code);
    await tx.delete(settings).where(isSetupRow);
    await saveAcademy(tx, { ...(await readAcademy(tx)), name: answers.academy_name });
    await setPassword(tx, { username: OWNER_USERNAME, passwordHash: await hashPassword(answers.password) });
    if (!answers.keep_samples) await removeSamples(tx);
    return theRow(await tx.update(users).set({ name: answers.name }).where(isOwner).returning());
  });
}
