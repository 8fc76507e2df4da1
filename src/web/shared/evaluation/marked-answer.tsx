import { X } from 'lucide-react';
import { useState } from 'react';
import type { Finding } from '../../../contract/evaluation.ts';
import type { QuestionKind } from '../../../contract/question.ts';
import type { Annotation } from '../../../contract/teacher-marks.ts';
import { countCharacters } from '../../../korean/count.ts';
import { Button } from '../../ui/button.tsx';
import { formatNumber } from '../../ui/format.ts';
import { Segmented } from '../../ui/segmented.tsx';
import { ManuscriptView } from '../manuscript/manuscript-view.tsx';
import { MarkedText } from './marked-text.tsx';
import { NoteLists } from './note-lists.tsx';
import type { Spotlight } from './spotlight.ts';

interface MarkedAnswerProps {
  text: string;
  findings?: readonly Finding[];
  annotations?: readonly Annotation[];
  spotlight?: Spotlight;
  /** How the 원고지 counts, if the question says. */
  countSpaces?: boolean;
  /** Only an essay is counted and can be seen on 원고지. */
  kind?: QuestionKind;
}

const VIEWS = [
  { value: 'text', label: '줄글' },
  { value: 'manuscript', label: '원고지' },
] as const;

/** The student's text with its marks, its counts, and the notes that the marks stand for. */
export function MarkedAnswer(props: MarkedAnswerProps) {
  const { text, findings = [], annotations = [], spotlight, countSpaces, kind = 'essay' } = props;
  const numbered = findings.map((finding, index) => ({ ...finding, number: index + 1 }));
  const { withSpaces, withoutSpaces } = countCharacters(text);
  const spot = spotlight?.spot;
  const [chosenView, setChosenView] = useState<'text' | 'manuscript'>('text');
  // Evidence is lit in the running text, so that shows for as long as any is.
  const view = spot ? 'text' : chosenView;

  function putOut() {
    spot?.origin.focus();
    spotlight?.clear();
  }

  return (
    <div>
      <div className="-mt-1 mb-2 flex items-center justify-end gap-3 empty:hidden print:hidden">
        {annotations.length > 0 && view === 'text' && (
          <p className="flex-1 text-ink-muted text-xs">
            <strong className="font-semibold text-pen">빨간 표시</strong>를 누르면 선생님의 첨삭이 열립니다.
          </p>
        )}
        {kind === 'essay' && (
          <Segmented
            label="답안 보기 방식"
            options={VIEWS}
            value={view}
            onChange={(next) => {
              if (next === 'manuscript') spotlight?.clear();
              setChosenView(next);
            }}
          />
        )}
      </div>
      {view === 'manuscript' ? (
        <ManuscriptView text={text} countSpaces={countSpaces} />
      ) : (
        <>
          <MarkedText
            text={text}
            findings={numbered}
            annotations={annotations}
            lit={spot?.spans}
            hasFormulas={kind === 'worked'}
          />
          {kind === 'essay' && (
            <p className="mt-3 text-ink-muted text-xs">
              글자 수 {formatNumber(withoutSpaces)}자 · 띄어쓰기 포함 {formatNumber(withSpaces)}자
            </p>
          )}
        </>
      )}
      <NoteLists annotations={annotations} findings={numbered} spotlight={spotlight} />
      <div role="status" className="lg:sr-only">
        {spot && (
          // In one column the text is far from the reason that lit it, so the way back stays in reach.
          <div className="fixed inset-x-3 top-3 z-20 flex animate-fade-in items-center gap-2 rounded-xl border border-warning-line bg-warning-soft py-2 pr-2 pl-4 text-sm shadow-raised lg:static">
            <strong className="min-w-0 truncate font-semibold">{spot.label}</strong>{' '}
            <span className="mr-auto shrink-0">{spot.spans.length}곳 표시 중</span>
            <Button variant="secondary" size="sm" icon={X} className="lg:hidden" onClick={putOut}>
              표시 끄기
            </Button>
          </div>
        )}
      </div>
    </div>
  );
}
