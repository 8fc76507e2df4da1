import { generatePassword, hashPassword } from '../../people/passwords.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { settings, users } from '../../platform/db/schema/accounts.ts';
import { assessments, attempts } from '../../platform/db/schema/assessments.ts';
import { universities } from '../../platform/db/schema/papers.ts';
import { theRow } from '../../platform/db/sql.ts';
import { addStarterComments } from '../../reviewing/comments/bank.ts';
import { SAMPLE_STUDENT_NUMBER } from './first-steps.ts';
import { addSamplePapers } from './sample-papers.ts';
import { allowSetup, OWNER_USERNAME } from './setup-link.ts';
import { BUILT_IN_UNIVERSITIES } from './universities.ts';

export interface FirstLogin {
  label: string;
  username: string;
  /** Null where a setting gave it. */
  password: string | null;
}

async function addAdmin(tx: Db, givenPassword: string | undefined, now: Date): Promise<FirstLogin> {
  const username = OWNER_USERNAME;
  const password = givenPassword ?? generatePassword();
  const passwordHash = await hashPassword(password);
  await tx.insert(users).values({ role: 'teacher', name: '관리자', username, passwordHash, createdAt: now });
  await allowSetup(tx, passwordHash);
  return { label: '강사', username, password: givenPassword ? null : password };
}

async function addSampleStudent(tx: Db, paperId: number, now: Date): Promise<FirstLogin> {
  const username = 'student';
  const password = generatePassword();
  const passwordHash = await hashPassword(password);
  const student = theRow(
    await tx
      .insert(users)
      .values({
        role: 'student',
        name: '샘플 학생',
        identityNumber: SAMPLE_STUDENT_NUMBER,
        username,
        passwordHash,
        createdAt: now,
      })
      .returning(),
  );
  const assessment = theRow(
    await tx
      .insert(assessments)
      .values({
        kind: 'assigned',
        paperId,
        title: '[샘플] 첫 논술 과제',
        description: '답안을 써서 제출해 보세요. 강사가 검수를 마치면 결과가 공개됩니다.',
        settings: { result_release: 'after_approval', duration_minutes: null },
        createdAt: now,
      })
      .returning(),
  );
  await tx.insert(attempts).values({ assessmentId: assessment.id, studentId: student.id, invitedAt: now });
  return { label: '학생', username, password };
}

/** Fills a new database, and gives the logins that it made: none on any later start. */
export function runFirstStart({ db, config, now }: Context): Promise<FirstLogin[]> {
  return db.transaction(async (tx) => {
    // A process that starts at the same moment waits on this row, and then finds it taken.
    const [claim] = await tx
      .insert(settings)
      .values({ key: 'first_start', value: { at: now() } })
      .onConflictDoNothing()
      .returning();
    if (!claim) return [];

    await tx.insert(universities).values(BUILT_IN_UNIVERSITIES);
    await addStarterComments(tx);
    const admin = await addAdmin(tx, config.adminPassword, now());
    if (!config.samples) return [admin];
    const { classify } = await addSamplePapers(tx, now());
    return [admin, await addSampleStudent(tx, classify, now())];
  });
}
