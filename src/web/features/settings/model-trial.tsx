import type { ModelTrial } from '../../../contract/calls/model-settings.ts';
import { FindingNote } from '../../shared/evaluation/finding-note.tsx';
import { PointRow } from '../../shared/evaluation/point-row.tsx';
import { Alert } from '../../ui/alert.tsx';
import { formatNumber } from '../../ui/format.ts';

function spending({ input_tokens, output_tokens, seconds, cost }: ModelTrial): string {
  const tokens = `입력 ${formatNumber(input_tokens)}토큰 · 출력 ${formatNumber(output_tokens)}토큰`;
  return `${tokens} · ${formatNumber(seconds)}초${cost === null ? '' : ` · 약 ${formatNumber(cost)}원`}`;
}

/** What a model made of the sample answer, so that an owner can judge it before any student reads its work. */
export function ModelTrialResult({ trial }: { trial: ModelTrial }) {
  const { evaluation } = trial;
  if (!evaluation) {
    return (
      <Alert tone="danger" title="연결 시험 실패">
        <p>{trial.error}</p>
        {trial.input_tokens > 0 && <p>{spending(trial)}</p>}
      </Alert>
    );
  }
  return (
    <div className="space-y-4">
      <Alert tone="success" title={`연결 성공: ${evaluation.judge.model} 모델이 시험용 답안을 채점했습니다`}>
        {spending(trial)}
      </Alert>
      <div className="grid gap-x-8 gap-y-4 lg:grid-cols-2">
        <div className="min-w-0 space-y-3">
          <h3 className="font-semibold text-sm">시험용 답안</h3>
          <p className="text-ink-muted text-sm">{trial.instruction}</p>
          <p className="whitespace-pre-line rounded-lg bg-paper px-4 py-3 leading-relaxed">{trial.answer}</p>
          <p className="text-ink-muted text-sm">
            이 답안은 (나)를 거꾸로 읽었고 견해의 근거가 약합니다. 모델이 두 가지를 짚었는지 확인해보세요.
          </p>
          {evaluation.findings.map((finding, index) => (
            <FindingNote
              key={`${finding.kind}-${finding.start}-${finding.end}-${finding.message}`}
              finding={{ ...finding, number: index + 1 }}
            />
          ))}
        </div>
        <div className="min-w-0">
          <h3 className="font-semibold text-sm">채점 결과 {formatNumber(evaluation.total_score)}점</h3>
          <p className="mt-3 text-ink-soft text-sm">{evaluation.comprehensive_evaluation.overall_comment}</p>
          <ul className="divide-y">
            {evaluation.key_points.map((point) => (
              <PointRow key={point.id} point={point} />
            ))}
          </ul>
          {evaluation.teacher_alerts.map((alert) => (
            <Alert key={alert} tone="warning" title={alert} />
          ))}
        </div>
      </div>
    </div>
  );
}
