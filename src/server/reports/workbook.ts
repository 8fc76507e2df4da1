import { eq } from 'drizzle-orm';
import writeXlsxFile, { type Cell } from 'write-excel-file/node';
import { STATUS_LABELS, statusOf } from '../../contract/participant-status.ts';
import { questionLabel } from '../../contract/question-heading.ts';
import { overallGrade } from '../../contract/scores.ts';
import { onSeoulClock } from '../../korean/seoul-time.ts';
import { participantsOf } from '../exams/assessment-queries.ts';
import { standingView } from '../exams/assessment-views.ts';
import type { Db } from '../platform/db/database.ts';
import { submissions } from '../platform/db/schema/submissions.ts';
import type { Actor } from '../platform/sessions.ts';
import { byQuestion } from './figures.ts';
import { findAssessment, type SubmissionResult, submissionResults } from './queries.ts';

type Participant = Awaited<ReturnType<typeof participantsOf>>[number] & { result: SubmissionResult | undefined };

interface Column<Row> {
  header: string;
  width: number;
  cell: (row: Row) => Cell;
}

/** Keeps the file's name within the 255 bytes that file systems allow. */
const TITLE_CHARACTERS = 50;

/**
 * The writer keeps its strings in a plain object, so `constructor` would corrupt the sheet.
 * It drops control characters only afterwards, so one at the end avoids that and leaves no trace.
 */
const storable = (value: string) => (value in Object.prototype ? `${value}\u0001` : value);

/** The text format keeps `=1+1` and `00123` as they are even once the cell is edited. */
const text = (value: string | null | undefined): Cell =>
  value ? { type: String, value: storable(value), format: '@' } : null;

/** A workbook's times have no zone, so the cell holds what a clock in Seoul showed. */
const seoulTime = (moment: Date | undefined): Cell =>
  moment ? { type: Date, value: onSeoulClock(moment), format: 'yyyy-mm-dd hh:mm' } : null;

function sheetOf<Row>(sheet: string, columns: Column<Row>[], rows: Row[]) {
  const headers = columns.map(
    ({ header }): Cell => ({ value: header, fontWeight: 'bold', backgroundColor: '#edeff8' }),
  );
  return {
    sheet,
    stickyRowsCount: 1,
    columns: columns.map(({ width }) => ({ width })),
    data: [headers, ...rows.map((row) => columns.map(({ cell }) => cell(row)))],
  };
}

const approvalOf = ({ approved }: { approved: boolean }) => (approved ? '수정 완료' : '검수 전');

const WHO: Column<Pick<Participant, 'name' | 'studentNumber' | 'className'>>[] = [
  { header: '이름', width: 14, cell: ({ name }) => text(name) },
  { header: '학번', width: 14, cell: ({ studentNumber }) => text(studentNumber) },
  { header: '반', width: 14, cell: ({ className }) => text(className) },
];

function scoreSheet(participants: Participant[], results: SubmissionResult[]) {
  const questionColumns = byQuestion(results).map(
    ([{ questionId, number, title }]): Column<Participant> => ({
      header: questionLabel(number, title),
      width: 10,
      cell: ({ result }) => result?.questions.find((question) => question.questionId === questionId)?.score,
    }),
  );
  return sheetOf<Participant>(
    '점수',
    [
      ...WHO,
      { header: '상태', width: 18, cell: (row) => STATUS_LABELS[statusOf(standingView(row))] },
      { header: '제출 시각', width: 18, cell: ({ result }) => seoulTime(result?.submittedAt) },
      ...questionColumns,
      { header: '총점', width: 9, cell: ({ result }) => result?.total },
      {
        header: '종합 등급',
        width: 10,
        cell: ({ result }) => (result?.total == null ? null : overallGrade(result.total)),
      },
      {
        header: '검수',
        width: 11,
        cell: ({ result }) => result && (result.total === null ? '채점 전' : approvalOf(result)),
      },
    ],
    participants,
  );
}

function criterionSheet(participants: Participant[]) {
  const rows = participants.flatMap(({ name, studentNumber, className, result }) =>
    (result?.questions ?? []).flatMap((question) =>
      (question.items ?? []).map((item) => ({ name, studentNumber, className, question, item })),
    ),
  );
  return sheetOf<(typeof rows)[number]>(
    '채점 기준별',
    [
      ...WHO,
      { header: '문제', width: 7, cell: ({ question }) => question.number },
      { header: '채점 기준', width: 40, cell: ({ item }) => text(item.item_name) },
      { header: '점수', width: 8, cell: ({ item }) => item.score },
      { header: '배점', width: 8, cell: ({ item }) => item.max_score || '감점' },
      { header: '검수', width: 11, cell: ({ question }) => approvalOf(question) },
    ],
    rows,
  );
}

export async function scoreWorkbook(db: Db, actor: Actor, assessmentId: number) {
  const { title } = await findAssessment(db, assessmentId);
  const results = await submissionResults(db, actor, eq(submissions.assessmentId, assessmentId));
  const byAttempt = new Map(results.map((result) => [result.attemptId, result]));
  const participants = (await participantsOf(db, assessmentId)).map((participant) => ({
    ...participant,
    result: byAttempt.get(participant.attempt.id),
  }));
  const sheets = [scoreSheet(participants, results), criterionSheet(participants)];
  return {
    bytes: await writeXlsxFile(sheets, { fontFamily: '맑은 고딕', fontSize: 11 }).toBuffer(),
    downloadAs: `${Array.from(title).slice(0, TITLE_CHARACTERS).join('')} 점수.xlsx`,
  };
}
