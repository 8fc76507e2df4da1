import { clsx } from 'clsx';
import { useMemo } from 'react';
import type { LengthRule } from '../../../contract/question.ts';
import { describeLength, lengthMiss } from '../../../contract/scores.ts';
import { countCharacters } from '../../../korean/count.ts';
import { formatNumber } from '../../ui/format.ts';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { TONES, type Tone } from '../../ui/tone.ts';

function verdict(count: number, rule: LengthRule): { label: string; tone: Tone } {
  const miss = lengthMiss(count, rule);
  if (!miss) return count ? { label: '분량 충족', tone: 'success' } : { label: '작성 전', tone: 'neutral' };
  const characters = formatNumber(miss.characters);
  return miss.side === 'long'
    ? { label: `${characters}자 초과`, tone: 'warning' }
    : { label: `${characters}자 부족`, tone: 'neutral' };
}

/** Both counts, the one that the question goes by first, and how it stands against the range. It only informs. */
export function LengthMeter({ id, text, rule }: { id: string; text: string; rule: LengthRule | null }) {
  const { withSpaces, withoutSpaces } = useMemo(() => countCharacters(text), [text]);
  const spaced = { name: '공백 포함', count: withSpaces };
  const unspaced = { name: '공백 제외', count: withoutSpaces };
  const [judged, other] = rule?.count_spaces === false ? [unspaced, spaced] : [spaced, unspaced];
  const standing = rule && verdict(judged.count, rule);

  return (
    <div className="space-y-1.5">
      <p id={id} className="flex flex-wrap items-baseline gap-x-3 text-ink-muted text-xs">
        <span>
          {judged.name} <strong className="text-base text-ink">{formatNumber(judged.count)}자</strong>
        </span>{' '}
        <span className="mr-auto">
          {other.name} {formatNumber(other.count)}자
        </span>{' '}
        {standing && (
          <span>
            {describeLength(rule)} ·{' '}
            <strong className={clsx('font-semibold', TONES[standing.tone].text)}>{standing.label}</strong>
          </span>
        )}
      </p>
      {standing && (
        <ProgressBar label="분량" value={judged.count} max={rule.max ?? rule.min ?? 0} tone={standing.tone} />
      )}
    </div>
  );
}
