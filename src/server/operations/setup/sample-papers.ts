import { readFile } from 'node:fs/promises';
import * as z from 'zod';
import { paperFields } from '../../../contract/calls/papers.ts';
import { questionInput } from '../../../contract/question.ts';
import { toQuestionContent } from '../../../contract/question-defaults.ts';
import { changedPaperData } from '../../papers/paper-changes.ts';
import type { Db } from '../../platform/db/database.ts';
import { papers, questions, universities } from '../../platform/db/schema/papers.ts';
import { theRow } from '../../platform/db/sql.ts';
import { packagePath } from '../../platform/package.ts';

const SAMPLE_UNIVERSITY = {
  name: '샘플대학교(가상)',
  description: '샘플 시험지를 담으려고 지어낸 대학교입니다.',
  type: '사립대학교',
};

const paperFile = paperFields.extend({ questions: z.array(questionInput) });

async function addSamplePaper(tx: Db, name: string, universityId: number, now: Date): Promise<number> {
  const text = await readFile(packagePath('assets', 'samples', 'papers', `${name}.json`), 'utf8');
  const file = paperFile.parse(JSON.parse(text));
  const times = { createdAt: now, updatedAt: now };
  const { id: paperId } = theRow(
    await tx
      .insert(papers)
      .values({
        universityId,
        title: file.title,
        year: file.year,
        data: changedPaperData(file.data),
        durationMinutes: file.duration_minutes,
        isSample: true,
        ...times,
      })
      .returning({ id: papers.id }),
  );
  const contents = file.questions.map(toQuestionContent);
  await tx
    .insert(questions)
    .values(contents.map((content, index) => ({ paperId, number: index + 1, content, ...times })));
  return paperId;
}

/** Adds the sample papers under a university of their own, and gives the essay papers' ids by file name. */
export async function addSamplePapers(tx: Db, now: Date) {
  const university = theRow(await tx.insert(universities).values(SAMPLE_UNIVERSITY).returning());
  const add = (name: string) => addSamplePaper(tx, name, university.id, now);
  // Lists show the newest first, so the easiest goes in last.
  await add('short-and-worked');
  return { apply: await add('apply'), compare: await add('compare'), classify: await add('classify') };
}
