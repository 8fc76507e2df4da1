import type { PointAgreement as Agreement } from '../../../contract/calls/reports.ts';
import type { Verdict } from '../../../contract/evaluation.ts';
import { VERDICT_LABELS } from '../../../contract/feedback.ts';
import { roundHalfUp } from '../../../contract/scores.ts';
import { VerdictMark } from '../../shared/evaluation/verdict-mark.tsx';
import { Alert } from '../../ui/alert.tsx';
import { formatNumber } from '../../ui/format.ts';
import { FormulaText } from '../../ui/formula-text.tsx';
import { Stat } from '../../ui/stat.tsx';
import { FigureTable } from './figure.tsx';

const VERDICTS = Object.keys(VERDICT_LABELS) as Verdict[];

const percentOf = (part: number, whole: number) => (whole ? roundHalfUp((part * 100) / whole) : '-');

/** One judge's verdicts on key points against the teachers' ticks. */
export function PointAgreement({ points }: { points: Agreement }) {
  const { count, decided, ticked, kept, too_generous, too_harsh, score_only_count } = points;
  return (
    <div className="mb-6">
      <h3 className="mb-2 font-bold">채점 포인트</h3>
      <div className="grid grid-cols-2 gap-2 sm:gap-5 lg:grid-cols-4">
        <Stat
          label="판정을 내린 비율"
          value={percentOf(decided, count)}
          unit="%"
          hint={`포인트 ${formatNumber(count)}개 가운데 ${formatNumber(decided)}개`}
        />
        <Stat
          label="그대로 둔 판정"
          value={percentOf(kept, decided)}
          unit="%"
          hint={`선생님이 직접 누른 판정은 ${formatNumber(ticked)}개`}
        />
        <Stat label="후했던 판정" value={too_generous} unit="개" hint="선생님이 낮춤" />
        <Stat label="박했던 판정" value={too_harsh} unit="개" hint="선생님이 올림" />
      </div>
      {score_only_count > 0 && (
        <Alert className="mt-3">
          판정은 두고 점수만 고친 {formatNumber(score_only_count)}건은 어느 포인트가 달랐는지 알 수 없어 뺐습니다.
        </Alert>
      )}
      <div className="mt-5 grid items-start gap-5 lg:grid-cols-2">
        <Pairs pairs={points.pairs} />
        <MostChanged points={points.most_changed} />
      </div>
    </div>
  );
}

function Pairs({ pairs }: Pick<Agreement, 'pairs'>) {
  function cell(judge: Verdict, teacher: Verdict) {
    const count = pairs.find((pair) => pair.judge === judge && pair.teacher === teacher)?.count ?? 0;
    const isChange = count > 0 && judge !== teacher && judge !== 'unsure';
    return <span className={isChange ? 'font-bold text-pen' : undefined}>{count ? formatNumber(count) : '·'}</span>;
  }
  return (
    <div className="card min-w-0 p-4 sm:p-6">
      <h4 className="font-bold">판정 대조표</h4>
      <p className="mb-3 text-ink-muted text-sm">줄은 자동 채점의 판정, 칸은 검수를 마친 뒤의 판정입니다.</p>
      <FigureTable
        label="판정 대조표"
        headers={['자동 채점', ...VERDICTS.map((teacher) => VERDICT_LABELS[teacher])]}
        rows={VERDICTS.map((judge) => ({
          key: judge,
          cells: [<VerdictMark key={judge} verdict={judge} />, ...VERDICTS.map((teacher) => cell(judge, teacher))],
        }))}
      />
    </div>
  );
}

function MostChanged({ points }: { points: Agreement['most_changed'] }) {
  return (
    <div className="card min-w-0 p-4 sm:p-6">
      <h4 className="font-bold">자주 고친 포인트</h4>
      <p className="mb-3 text-ink-muted text-sm">
        한 가지 주장만 담도록 문구를 다듬거나, 인정할 다른 표현을 더해 보세요.
      </p>
      {points.length === 0 ? (
        <p className="py-8 text-center text-ink-muted text-sm">선생님이 고친 판정이 없습니다.</p>
      ) : (
        <FigureTable
          label="자주 고친 포인트"
          headers={['채점 포인트', '고침 / 판정']}
          rows={points.map(({ question_title, text, decided, changed }, index) => ({
            key: index,
            cells: [
              <span key="text">
                <span className="block text-ink-muted text-xs">{question_title}</span> <FormulaText text={text} />
              </span>,
              `${formatNumber(changed)} / ${formatNumber(decided)}`,
            ],
          }))}
        />
      )}
    </div>
  );
}
