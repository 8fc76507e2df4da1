import { Scale } from 'lucide-react';
import type { JudgeAgreement, MarkerReport } from '../../../contract/calls/reports.ts';
import { judgeLabel, roundHalfUp } from '../../../contract/scores.ts';
import { Alert } from '../../ui/alert.tsx';
import { Section } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { formatNumber } from '../../ui/format.ts';
import { Stat } from '../../ui/stat.tsx';
import { ColumnChart, Figure, FigureTable } from './figure.tsx';
import { PointAgreement } from './point-agreement.tsx';

/** With fewer cases than this, one answer can move a mean by points. */
const FEW_CASES = 30;

const signed = (value: number) => `${value > 0 ? '+' : ''}${formatNumber(value)}`;

function leaning(bias: number): string {
  if (bias === 0) return '치우치지 않음';
  return bias > 0 ? '선생님보다 후함' : '선생님보다 박함';
}

export function MarkerReportView({ report: { scope, judges } }: { report: MarkerReport }) {
  if (judges.length === 0) {
    return (
      <EmptyState
        icon={Scale}
        title="아직 비교할 답안이 없습니다"
        description="자동 채점된 답안을 검수하면 선생님의 판정과 얼마나 다른지 보입니다."
      />
    );
  }
  return (
    <div className="space-y-7">
      <Alert tone="warning" title="실제보다 정확해 보일 수 있습니다.">
        첨삭 화면에는 자동 채점의 판정과 점수가 미리 채워져 있어, 선생님도 그쪽으로 끌리기 쉽습니다. 고치지 않고 검수를
        마친 답안은 자동 채점과 같은 것으로 계산됩니다.
      </Alert>
      {scope.capped && (
        <Alert>수정 완료한 답안 가운데 최근에 제출된 {formatNumber(scope.limit)}건을 비교했습니다.</Alert>
      )}
      {judges.map((judge) => (
        <Section key={judgeLabel(judge)} plain title={judgeLabel(judge)}>
          {judge.points.count > 0 && <PointAgreement points={judge.points} />}
          <h3 className="mb-2 font-bold">점수</h3>
          <Totals total={judge.total} />
          <div className="mt-5 grid items-start gap-5 lg:grid-cols-[2fr_3fr]">
            <Gaps gaps={judge.gaps} />
            <Criteria judge={judge} />
          </div>
        </Section>
      ))}
    </div>
  );
}

function Totals({ total: { count, mean_error, bias, unchanged } }: Pick<JudgeAgreement, 'total'>) {
  return (
    <div className="grid grid-cols-2 gap-2 sm:gap-5 lg:grid-cols-4">
      <Stat label="비교한 답안" value={count} unit="건" hint={count < FEW_CASES && '판단하기엔 적음'} />
      <Stat label="평균 오차" value={mean_error} unit="점" hint="차이 크기의 평균" />
      <Stat label="치우침" value={signed(bias)} unit="점" hint={leaning(bias)} />
      <Stat
        label="고치지 않음"
        value={unchanged}
        unit="건"
        hint={`전체의 ${roundHalfUp((unchanged * 100) / count)}%`}
      />
    </div>
  );
}

function Gaps({ gaps }: Pick<JudgeAgreement, 'gaps'>) {
  const { near } = gaps;
  const columns = [
    { label: `-${near} 미만`, words: `${near}점 넘게 낮음`, value: gaps.far_lower },
    { label: `-${near}~0`, words: `${near}점 이내로 낮음`, value: gaps.lower },
    { label: '같음', words: '같음', value: gaps.same },
    { label: `0~+${near}`, words: `${near}점 이내로 높음`, value: gaps.higher },
    { label: `+${near} 초과`, words: `${near}점 넘게 높음`, value: gaps.far_higher },
  ];
  return (
    <div className="card min-w-0 p-4 sm:p-6">
      <h3 className="font-bold">총점의 차이</h3>
      <p className="mb-3 text-ink-muted text-sm">자동 채점에서 선생님의 점수를 뺀 값입니다.</p>
      <Figure
        label="총점의 차이"
        headers={['자동 채점이 선생님보다', '답안']}
        rows={columns.map(({ words, value }) => ({ key: words, cells: [words, `${formatNumber(value)}건`] }))}
      >
        <ColumnChart columns={columns} unit="건" />
      </Figure>
    </div>
  );
}

function Criteria({ judge: { criteria, criterion_count, total_only_count } }: { judge: JudgeAgreement }) {
  return (
    <div className="card min-w-0 p-4 sm:p-6">
      <h3 className="font-bold">채점 기준별 차이</h3>
      <p className="mb-3 text-ink-muted text-sm">
        배점에 대한 비율입니다.
        {criterion_count > criteria.length &&
          ` 기준 ${criterion_count}개 가운데 답안이 많은 ${criteria.length}개입니다.`}
      </p>
      {total_only_count > 0 && (
        <Alert className="mb-2">
          총점만 고친 {formatNumber(total_only_count)}건은 빠져 있어, 차이가 실제보다 작게 나옵니다.
        </Alert>
      )}
      {criteria.length === 0 ? (
        <p className="py-8 text-center text-ink-muted text-sm">기준별 점수까지 검수한 답안이 아직 없습니다.</p>
      ) : (
        <FigureTable
          label="채점 기준별 차이"
          headers={['채점 기준', '답안', '평균 오차', '치우침', '고치지 않음']}
          rows={criteria.map(({ name, count, mean_error, bias, unchanged }) => ({
            key: name,
            cells: [
              name,
              formatNumber(count),
              `${formatNumber(mean_error)}%`,
              `${signed(bias)}%`,
              formatNumber(unchanged),
            ],
          }))}
        />
      )}
    </div>
  );
}
