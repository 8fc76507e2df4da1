import { sql } from 'drizzle-orm';
import type { QuestionContent } from '../../../contract/question.ts';
import { toQuestionContent } from '../../../contract/question-defaults.ts';
import type { Db } from './database.ts';

/** Gives the questions of release 0.1.0 what a new one gets when it is saved: criterion kinds and proposed key points. */
export async function completeQuestions(tx: Db): Promise<void> {
  for (const table of ['questions', 'question_snapshots'].map((name) => sql.identifier(name))) {
    const { rows } = await tx.execute<{ id: number; content: QuestionContent }>(sql`select id, content from ${table}`);
    for (const { id, content } of rows) {
      const { title, instruction, passages } = content;
      const { rubric, kind, answer_key, teacher_only } = toQuestionContent({
        title,
        instruction,
        passages,
        rubric: content.rubric,
      });
      const completed = JSON.stringify({ ...content, rubric, kind, answer_key, teacher_only });
      await tx.execute(sql`update ${table} set content = ${completed}::text::jsonb where id = ${id}`);
    }
  }
}
