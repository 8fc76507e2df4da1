import { clsx } from 'clsx';
import { CheckCheck, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import type { ClassAnswer, ClassPoint, ClassRuling } from '../../../../contract/calls/class-marking.ts';
import type { Tick } from '../../../../contract/evaluation.ts';
import { REVIEW_STATUS_LABELS } from '../../../shared/evaluation/review-status-badge.tsx';
import { segmentText } from '../../../shared/evaluation/segments.ts';
import { VerdictIcon } from '../../../shared/evaluation/verdict-mark.tsx';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { FormulaText } from '../../../ui/formula-text.tsx';
import { KeyHint } from '../key-hint.tsx';
import { useDeskKeys } from '../use-desk-keys.ts';
import { useListCursor } from '../use-list-cursor.ts';
import { VerdictButtons, verdictKeys, whoRuled } from '../verdict-buttons.tsx';
import type { ClassTick, ClassTicks } from './use-class-ticks.ts';

type Card = ClassRuling & ClassAnswer;

/** By the judge's verdict and not the teacher's, so that like stands beside like and no card moves when it is ticked. */
const ORDER = [null, 'unsure', 'wrong', 'missing', 'partial', 'met'];
const rankOf = ({ status, judged }: Card) => (status === 'approved' ? ORDER.length : ORDER.indexOf(judged));

interface PointAcrossClassProps {
  point: ClassPoint;
  answers: ClassAnswer[];
  ticks: ClassTicks;
}

/** One point, with every student's evidence side by side. */
export function PointAcrossClass({ point, answers, ticks }: PointAcrossClassProps) {
  const { on, id, kind } = point;
  const cards = point.rulings
    .flatMap((ruling): Card[] => {
      const answer = answers.find(({ review_id }) => review_id === ruling.review_id);
      return answer ? [{ ...ruling, ...answer }] : [];
    })
    .sort((a, b) => rankOf(a) - rankOf(b));
  const cursor = useListCursor(cards.length);
  const [showsWhole, setShowsWhole] = useState(false);
  const [done, setDone] = useState<ClassTick[][]>([]);

  function send(batch: ClassTick[]) {
    ticks.send(batch);
    setDone([...done, batch]);
  }
  const tickOf = ({ review_id, ticked }: Card, verdict: Tick['verdict'] | null) => ({
    review_id,
    on,
    id,
    verdict,
    was: ticked,
  });
  const confirmable = cards.flatMap((card) => {
    const { judged, ticked, status, is_provisional } = card;
    return judged && judged !== 'unsure' && !ticked && status !== 'approved' && !is_provisional
      ? [tickOf(card, judged)]
      : [];
  });
  const confirmAll = confirmable.length > 0 && (() => send(confirmable));
  const last = done.at(-1);
  function undo() {
    if (last) ticks.takeBack(last);
    setDone(done.slice(0, -1));
  }

  const current = cards[cursor.place];
  useDeskKeys({
    ArrowRight: cursor.next,
    ArrowLeft: cursor.previous,
    KeyA: confirmAll,
    KeyU: undo,
    KeyT: () => setShowsWhole(!showsWhole),
    ...verdictKeys(kind, (verdict) => {
      if (current && current.status !== 'approved') send([tickOf(current, verdict)]);
      if (verdict) cursor.next();
    }),
  });

  return (
    <section aria-label={point.text}>
      <div className="card top-2 z-10 mb-3 flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-2.5 lg:sticky">
        <h2 className="min-w-0 flex-1 basis-80 font-semibold">
          <FormulaText text={point.text} />
        </h2>
        <div className="flex flex-wrap gap-1">
          <Button variant="ghost" size="sm" aria-pressed={showsWhole} onClick={() => setShowsWhole(!showsWhole)}>
            {showsWhole ? '근거만 보기' : '답안 전체 보기'} <KeyHint keys="T" />
          </Button>
          <Button variant="ghost" size="sm" icon={Undo2} disabled={!last} onClick={undo}>
            되돌리기 <KeyHint keys="U" />
          </Button>
          <Button size="sm" icon={CheckCheck} disabled={!confirmAll} onClick={confirmAll || undefined}>
            자동 판정 {confirmable.length}건 그대로 확정 <KeyHint keys="A" />
          </Button>
        </div>
      </div>
      <p className="mb-2 text-ink-muted text-xs max-lg:hidden">
        숫자 키로 판정하면 다음 학생으로 넘어갑니다. J와 K 또는 ← →로 학생을 고르고, 0으로 내 판정을 지웁니다.
      </p>
      <ul ref={cursor.list} aria-label="학생별 판정" className="grid gap-3 md:grid-cols-2 xl:grid-cols-3">
        {cards.map((card, at) => (
          <li
            key={card.review_id}
            aria-current={at === cursor.place || undefined}
            className={clsx('card flex scroll-my-28 flex-col gap-2 p-3', at === cursor.place && 'ring-2 ring-accent')}
          >
            <p className="flex flex-wrap items-center gap-x-2 text-sm">
              <Link to={`/evaluations/${card.review_id}/review`} className="link font-semibold">
                {card.student_name}
              </Link>
              {card.status === 'approved' && <Badge tone="success">{REVIEW_STATUS_LABELS.approved}</Badge>}
              {card.is_provisional && <Badge>채점 중</Badge>}
              <span className="ml-auto text-ink-muted">{card.score !== null && `${formatNumber(card.score)}점`}</span>
            </p>
            <Words card={card} showsWhole={showsWhole} />
            <p className="flex items-center gap-1 text-ink-muted text-xs">
              <VerdictIcon verdict={card.ticked ?? card.judged ?? 'unsure'} />
              {whoRuled(kind, card.judged, card.ticked)}
            </p>
            <VerdictButtons
              label={`${card.student_name} 판정`}
              kind={kind}
              judged={card.judged}
              ticked={card.ticked}
              showsKeys={at === cursor.place}
              disabled={card.status === 'approved'}
              onTick={(verdict) => {
                send([tickOf(card, verdict)]);
                cursor.choose(at);
              }}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The judge's sentences. With none, only the whole answer can show whether the point is made. */
function Words({ card: { answer, evidence, note, student_name }, showsWhole }: { card: Card; showsWhole: boolean }) {
  if (answer === '')
    return <p className="flex-1 text-ink-muted text-sm">사진 답안입니다. 이름을 눌러 사진을 보세요.</p>;
  const isWhole = showsWhole || evidence.length === 0;
  return (
    <div className="flex-1 space-y-1.5 text-sm leading-relaxed">
      {evidence.length === 0 && <p className="text-ink-muted text-xs">근거 문장이 없어 답안 전체를 보여 드립니다.</p>}
      {isWhole ? (
        <section
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
          tabIndex={0}
          aria-label={`${student_name} 답안`}
          className={clsx('overflow-y-auto whitespace-pre-wrap text-ink-soft', !showsWhole && 'max-h-44')}
        >
          {segmentText(answer, evidence).map(({ start, text, ranges }) =>
            ranges.length > 0 ? (
              <mark key={start} className="bg-highlight text-ink">
                {text}
              </mark>
            ) : (
              text
            ),
          )}
        </section>
      ) : (
        evidence.map(({ start, quote }) => (
          <blockquote key={start} className="border-line-strong border-l-2 pl-2.5">
            <FormulaText text={quote} />
          </blockquote>
        ))
      )}
      {note && <p className="text-ink-muted text-xs">{note}</p>}
    </div>
  );
}
