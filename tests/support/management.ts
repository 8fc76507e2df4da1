// Rows for the tests of the teacher's management screens, and short ways to find their controls by role.
import { users } from '../../src/server/platform/db/schema/accounts.ts';

export const addStudent = async (teacher, name, identity_number) =>
  (await teacher.post('/users', { name, identity_number })).body;

/** 수강생 0001 onwards, written straight to the database: a thousand requests would take too long. */
export function addManyStudents(app, count) {
  const rows = Array.from({ length: count }, (_, index) => {
    const number = String(index + 1).padStart(4, '0');
    return { role: 'student', name: `수강생 ${number}`, identityNumber: `S${number}`, createdAt: new Date() };
  });
  return app.ctx.db.insert(users).values(rows);
}

export const addPaper = async (teacher, title, fields = {}) =>
  (await teacher.post('/exam-papers', { university_id: 1, title, year: 2026, ...fields })).body;

export const addQuestion = async (teacher, paper, fields = {}) =>
  (await teacher.post('/questions', { examPaperId: paper.id, title: '요약', instruction: '요약하시오.', ...fields }))
    .body;

export async function addPaperWithQuestion(teacher, title) {
  const paper = await addPaper(teacher, title);
  return { paper, question: await addQuestion(teacher, paper) };
}

/** Takes a function, since each test has a page of its own. */
export function controlsOf(page) {
  const named = (role) => (name) => page().getByRole(role, { name, exact: true });
  const containing = (role) => (text) => page().getByRole(role).filter({ hasText: text });
  const rowOf = containing('row');
  return {
    button: named('button'),
    link: named('link'),
    box: named('textbox'),
    select: named('combobox'),
    alert: containing('alert'),
    see: (text) => page().getByText(text).first().waitFor(),
    rowOf,
    async cellsOf(text) {
      await rowOf(text).waitFor();
      return rowOf(text).getByRole('cell').allInnerTexts();
    },
  };
}
