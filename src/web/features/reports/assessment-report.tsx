import { ChartColumn } from 'lucide-react';
import type { AssessmentReport } from '../../../contract/calls/reports.ts';
import { questionLabel } from '../../../contract/question-heading.ts';
import { Alert } from '../../ui/alert.tsx';
import { Section } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { formatNumber } from '../../ui/format.ts';
import { Stat } from '../../ui/stat.tsx';
import { CriterionBars } from './criterion-bars.tsx';
import { ColumnChart, Figure, FigureTable } from './figure.tsx';

export function AssessmentReportView({ report }: { report: AssessmentReport }) {
  const { scope, total, submission_count, unapproved_count, weakest, deductions } = report;
  if (!total) {
    return (
      <EmptyState
        icon={ChartColumn}
        title="아직 채점된 답안이 없습니다"
        description="답안이 제출되고 채점되면 점수 분포가 보입니다."
      />
    );
  }
  const labelOf = ({ question_number }: { question_number: number }) =>
    questionLabel(question_number, report.questions.find(({ number }) => number === question_number)?.title ?? '');
  const unscored = submission_count - total.count;
  return (
    <div className="space-y-5">
      {unapproved_count > 0 && (
        <Alert
          tone="warning"
          title={`${formatNumber(total.count)}명 가운데 ${formatNumber(unapproved_count)}명의 점수는 아직 검수 전입니다.`}
        >
          검수 전 점수도 통계에 들어 있으므로, 첨삭을 마치면 수치가 달라질 수 있습니다.
        </Alert>
      )}
      {unscored > 0 && <Alert>아직 채점되지 않은 {formatNumber(unscored)}명은 통계에서 뺐습니다.</Alert>}
      {scope.capped && (
        <Alert>최근 제출 {formatNumber(scope.limit)}건의 통계입니다. 엑셀 파일에는 모두 들어 있습니다.</Alert>
      )}
      <div className="grid grid-cols-2 gap-2 sm:gap-5 lg:grid-cols-4">
        <Stat label="채점된 학생" value={total.count} unit={`/ ${formatNumber(report.participant_count)}명`} />
        <Stat label="평균" value={total.mean} unit="점" />
        <Stat label="중앙값" value={total.median} unit="점" />
        <Stat label="최고" value={total.max} unit="점" hint={`최저 ${formatNumber(total.min)}점`} />
      </div>
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <Distribution bands={report.bands} />
        <ByQuestion questions={report.questions} />
      </div>
      {weakest.length > 0 && (
        <Section
          title="보완할 채점 기준"
          description="배점에 비해 점수를 적게 얻은 순서입니다. 답안을 쓴 학생만 셉니다."
        >
          <CriterionBars label="채점 기준" criteria={weakest.map((one) => ({ ...one, question: labelOf(one) }))} />
        </Section>
      )}
      {deductions.length > 0 && (
        <Section title="감점된 답안" description="감점 기준마다 점수가 깎인 답안을 셉니다.">
          <FigureTable
            label="감점된 답안"
            headers={['감점 기준', '답안']}
            rows={deductions.map((one, index) => ({
              key: index,
              cells: [`${labelOf(one)} · ${one.name}`, `${formatNumber(one.count)}건`],
            }))}
          />
        </Section>
      )}
    </div>
  );
}

function Distribution({ bands }: Pick<AssessmentReport, 'bands'>) {
  const columns = bands.map(({ from, count }, index) => {
    const next = bands[index + 1];
    return { label: `${from}~${next ? next.from - 1 : 100}`, value: count };
  });
  return (
    <Section title="총점 분포" description="선생님의 점수가 있으면 그 점수로 셉니다." className="min-w-0">
      <Figure
        label="총점 분포"
        headers={['총점', '학생']}
        rows={columns.map(({ label, value }) => ({ key: label, cells: [`${label}점`, `${formatNumber(value)}명`] }))}
      >
        <ColumnChart columns={columns} unit="명" />
      </Figure>
    </Section>
  );
}

function ByQuestion({ questions }: Pick<AssessmentReport, 'questions'>) {
  return (
    <Section title="문제별 평균" description="비워 둔 문제는 0점으로 셉니다." className="min-w-0">
      <Figure
        label="문제별 평균"
        headers={['문제', '평균', '중앙값', '최저', '최고', '미작성']}
        rows={questions.map(({ question_id, number, title, mean, median, min, max, blank_count }) => ({
          key: question_id,
          cells: [
            questionLabel(number, title),
            ...[mean, median, min, max].map(formatNumber),
            `${formatNumber(blank_count)}명`,
          ],
        }))}
      >
        <ColumnChart
          columns={questions.map(({ number, title, mean }) => ({ label: questionLabel(number, title), value: mean }))}
          unit="점"
          max={100}
        />
      </Figure>
    </Section>
  );
}
