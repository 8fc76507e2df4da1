import { clsx } from 'clsx';
import type { Tick, Verdict } from '../../../contract/evaluation.ts';
import type { CriterionKind } from '../../../contract/rubric.ts';
import { verdictChoices, verdictLabel } from '../../../contract/tick-rows.ts';
import { VERDICT_LOOKS } from '../../shared/evaluation/verdict-mark.tsx';
import { TONES } from '../../ui/tone.ts';
import { KeyHint } from './key-hint.tsx';

type OnTick = (verdict: Tick['verdict'] | null) => void;

/** 1 to 4 give a verdict, and 0 takes it back. */
export const verdictKeys = (kind: CriterionKind, onTick: OnTick) => ({
  Digit0: () => onTick(null),
  ...Object.fromEntries(verdictChoices(kind).map((verdict, at) => [`Digit${at + 1}`, () => onTick(verdict)])),
});

interface VerdictButtonsProps {
  label: string;
  kind: CriterionKind;
  judged: Verdict | null;
  ticked: Tick['verdict'] | null;
  showsKeys: boolean;
  disabled?: boolean;
  onTick: OnTick;
}

/** The teacher's verdict is filled in and the judge's is outlined in dashes. Pressing the teacher's again clears it. */
export function VerdictButtons({ label, kind, judged, ticked, showsKeys, disabled, onTick }: VerdictButtonsProps) {
  return (
    <fieldset aria-label={label} disabled={disabled} className="flex min-w-0 gap-1">
      {verdictChoices(kind).map((verdict, at) => (
        <button
          key={verdict}
          type="button"
          aria-pressed={ticked === verdict}
          className={clsx(
            'inline-flex h-9 flex-auto items-center justify-center gap-1 whitespace-nowrap rounded-md border px-1 text-xs disabled:opacity-60 lg:h-7',
            ticked === verdict && 'border-accent bg-accent font-semibold text-white',
            !ticked &&
              judged === verdict && [
                'border-current border-dashed font-semibold',
                TONES[VERDICT_LOOKS[verdict].tone].text,
              ],
            (ticked ?? judged) !== verdict && 'bg-surface text-ink-soft not-disabled:hover:bg-paper',
          )}
          onClick={() => onTick(ticked === verdict ? null : verdict)}
        >
          {showsKeys && <KeyHint keys={String(at + 1)} bare />}
          {verdictLabel(kind, verdict)}
        </button>
      ))}
    </fieldset>
  );
}

/** Who has said what, in words. */
export function whoRuled(kind: CriterionKind, judged: Verdict | null, ticked: Tick['verdict'] | null): string {
  if (!ticked) return judged ? `자동 판정 ${verdictLabel(kind, judged)}` : '판정 전';
  const overrules = judged && judged !== ticked && judged !== 'unsure';
  return `선생님 판정 ${verdictLabel(kind, ticked)}${overrules ? ` (자동: ${verdictLabel(kind, judged)})` : ''}`;
}
