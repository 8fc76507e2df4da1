import { clsx } from 'clsx';
import { Check, CornerDownRight, Lightbulb, type LucideIcon, TrendingUp } from 'lucide-react';
import type { EvaluationItem, StudentEvaluation } from '../../../contract/evaluation.ts';
import { Section } from '../../ui/card.tsx';
import { TONES, type Tone } from '../../ui/tone.ts';
import { itemsOf } from './checklist.ts';
import { CriteriaSection } from './criteria-list.tsx';
import { Fold } from './fold.tsx';
import { SpotButton } from './spot-button.tsx';
import type { Spotlight } from './spotlight.ts';

interface ProseReasonsProps {
  evaluation: StudentEvaluation;
  spotlight?: Spotlight;
}

/** A result with no key points, as those of release 0.1.0 are: each criterion's reason in prose, and lists for the whole. */
export function ProseReasons({ evaluation, spotlight }: ProseReasonsProps) {
  const items = itemsOf(evaluation);
  const { overall_comment, strengths, improvements } = evaluation.comprehensive_evaluation;
  const { specific_improvements } = evaluation.revision_suggestions;
  const saidAbove = [
    evaluation.detailed_evaluation.quantitative_evaluation.evaluation,
    ...items.flatMap(({ rationale, next_step }) => [rationale, next_step]),
  ];
  const unsaid = (lines: string[]) => lines.filter((line) => !saidAbove.some((said) => said?.includes(line)));
  const hasSummary = overall_comment !== '' || [strengths, improvements, specific_improvements].flat().length > 0;
  return (
    <>
      <CriteriaSection evaluation={evaluation} items={items}>
        {(item, index) => (
          <>
            {item.rationale && <p className="text-ink-soft text-sm leading-relaxed">{item.rationale}</p>}
            {item.next_step && items.findIndex(({ next_step }) => next_step === item.next_step) === index && (
              <p className="flex gap-2 rounded-lg bg-accent-soft px-3 py-2.5 text-sm">
                <CornerDownRight aria-hidden className="mt-1 size-3.5 shrink-0 text-accent" />
                <span>
                  <strong className="mr-1 font-semibold text-accent">다음에는</strong> {item.next_step}
                </span>
              </p>
            )}
            <NumberedEvidence id={`criterion-${index}`} item={item} spotlight={spotlight} />
          </>
        )}
      </CriteriaSection>
      {hasSummary && (
        <Section title="종합 평가">
          <div className="space-y-5">
            {overall_comment && <p>{overall_comment}</p>}
            <Remarks title="잘한 점" icon={Check} tone="success" lines={unsaid(strengths)} />
            <Remarks title="보완할 점" icon={TrendingUp} tone="warning" lines={unsaid(improvements)} />
            <Remarks title="수정 제안" icon={Lightbulb} tone="accent" lines={unsaid(specific_improvements)} />
          </div>
        </Section>
      )}
    </>
  );
}

/** The prose cites sentences by number, so each is shown with its own. */
function NumberedEvidence({ id, item, spotlight }: { id: string; item: EvaluationItem; spotlight?: Spotlight }) {
  if (item.evidence.length === 0) return null;
  return (
    <div className="relative">
      <Fold summary={`근거가 된 문장 ${item.evidence.length}개`}>
        {item.evidence.map(({ sentence, start, quote }) => (
          <blockquote
            key={start}
            className="flex gap-2 border-line-strong border-l-2 py-0.5 pl-3 text-ink-soft text-sm"
          >
            <span className="shrink-0 text-ink-muted">{sentence}번</span> {quote}
          </blockquote>
        ))}
      </Fold>
      {spotlight && (
        <div className="absolute top-0 right-0">
          <SpotButton spotlight={spotlight} id={id} label={item.item_name} spans={item.evidence} />
        </div>
      )}
    </div>
  );
}

interface RemarksProps {
  title: string;
  icon: LucideIcon;
  tone: Tone;
  lines: readonly string[];
}

function Remarks({ title, icon: Icon, tone, lines }: RemarksProps) {
  if (lines.length === 0) return null;
  return (
    <div>
      <h3 className={clsx('flex items-center gap-1.5 font-semibold text-sm', TONES[tone].text)}>
        <Icon aria-hidden className="size-4" />
        {title}
      </h3>
      <ul aria-label={title} className="mt-1.5 list-disc space-y-1.5 pl-5.5 text-ink-soft text-sm marker:text-control">
        {[...new Set(lines)].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
