import { useMemo, useState } from 'react';
import { countCharacters } from '../../../korean/count.ts';
import { type Change, countWords, diffWords } from '../../../korean/word-diff.ts';
import { ADDED, ChangedText, REMOVED } from '../../shared/evaluation/changed-text.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Section } from '../../ui/card.tsx';
import { formatNumber } from '../../ui/format.ts';
import { Segmented } from '../../ui/segmented.tsx';

const VIEWS = [
  { value: 'merged', label: '겹쳐 보기' },
  { value: 'apart', label: '나란히 보기' },
] as const;

const COARSER = {
  sentence: '바뀐 곳이 많아 문장 단위로 비교했습니다.',
  text: '바뀐 곳이 매우 많아 두 글 전체를 차례로 보여줍니다.',
};

export function TextChanges({ before, after }: { before: string; after: string }) {
  const { unit, changes } = useMemo(() => diffWords(before, after), [before, after]);
  const [view, setView] = useState<(typeof VIEWS)[number]['value']>('merged');
  const [was, is] = [before, after].map((text) => formatNumber(countCharacters(text).withSpaces));
  const without = (left: Change['kind']) => changes.filter(({ kind }) => kind !== left);
  return (
    <Section
      title="글의 변화"
      description={`${was}자 → ${is}자 (띄어쓰기 포함)`}
      actions={<Segmented label="비교 방식" options={VIEWS} value={view} onChange={setView} />}
    >
      <p className="mb-4 flex flex-wrap gap-x-5 border-b pb-3 text-ink-soft text-sm">
        <span>
          <span className={REMOVED}>지운 말</span> {formatNumber(countWords(changes, 'removed'))}어절
        </span>
        <span>
          <span className={ADDED}>새로 쓴 말</span> {formatNumber(countWords(changes, 'added'))}어절
        </span>
      </p>
      {unit !== 'word' && <Alert className="mb-4">{COARSER[unit]}</Alert>}
      {before === after && <Alert className="mb-4">이전 글에서 바뀐 곳이 없습니다.</Alert>}
      {view === 'merged' ? (
        <ChangedText changes={changes} />
      ) : (
        <div className="grid gap-x-8 gap-y-2 md:grid-flow-col md:grid-cols-2 md:grid-rows-[auto_1fr]">
          <h3 className="font-bold">이전 글</h3>
          <ChangedText changes={without('added')} />
          <h3 className="font-bold max-md:mt-4">다시 쓴 글</h3>
          <ChangedText changes={without('removed')} />
        </div>
      )}
    </Section>
  );
}
