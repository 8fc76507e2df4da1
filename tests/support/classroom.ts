// Students, papers and assignments for the tests of the practice and answering screens.
import { browserForThisFile } from './browser.ts';

export function classroomForThisFile() {
  const app = browserForThisFile();
  const withBrowser = (client) => ({ ...client, open: (path) => app.open(client, path) });
  let count = 0;
  const room = {
    clock: app.clock,
    get teacher() {
      return withBrowser(app.teacher);
    },
    addStudent: async () => withBrowser(await app.addStudent(`김학생${++count}`)),
    async addPaper(fields = {}, questionCount = 3) {
      const { body: paper } = await room.teacher.post('/exam-papers', {
        university_id: 1,
        title: `제${++count}회 모의 논술`,
        year: 2024,
        ...fields,
      });
      const questions = [];
      for (let n = 1; n <= questionCount; n++) {
        const { body } = await room.teacher.post('/questions', {
          examPaperId: paper.id,
          title: `요약 ${n}`,
          instruction: '(가)를 요약하시오. (10~20자)',
          passages: [{ key: '가', content: '자유와 평등은 서로를 떠받친다. '.repeat(80) }],
          rubric: {
            intention: '요지를 파악하는지 본다.',
            criteria: [{ title: '요지', description: '자유와 평등의 관계를 밝힌다.' }],
          },
        });
        questions.push(body);
      }
      return { ...paper, questions };
    },
    /** A new student with a new paper assigned to them. */
    async assign(questionCount = 3, settings = {}) {
      const [student, paper] = [await room.addStudent(), await room.addPaper({}, questionCount)];
      const { body } = await room.teacher.post('/assessments', {
        title: '주간 평가',
        exam_paper_id: paper.id,
        student_ids: [student.id],
        settings,
      });
      return { id: body.id, student, paper };
    },
  };
  return room;
}
