import type { ParentReport } from '../../../contract/calls/parents.ts';
import type { Skill } from '../../../contract/rubric.ts';
import { formatMonthDay } from '../../ui/format.ts';

const MEANINGS: Record<Skill, string> = {
  독해: '제시문 읽기',
  논증: '근거 들어 주장하기',
  구성: '글의 짜임',
  표현: '문장과 어법',
};

const [WIDTH, HEIGHT, EDGE] = [140, 46, 4];
/** More dots than this would run together. */
const MOST_DOTS = 12;

type Points = ParentReport['skills'][number]['points'];

export function SkillTrends({ skills }: Pick<ParentReport, 'skills'>) {
  return (
    <ul className="grid grid-cols-2 gap-2 sm:grid-cols-4">
      {skills.map(({ skill, points }) => (
        <li key={skill} className="flex flex-col rounded-lg border px-2.5 py-2">
          <p className="truncate">
            <b>{skill}</b> <span className="text-[0.8em] text-ink-muted">{MEANINGS[skill]}</span>
          </p>
          <Trend points={points} />
        </li>
      ))}
    </ul>
  );
}

function Trend({ points }: { points: Points }) {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) {
    return <p className="my-auto py-3 text-[0.85em] text-ink-muted">이 기간에는 따로 채점한 항목이 없습니다.</p>;
  }
  const isAlone = points.length === 1;
  const yOf = (percent: number) => HEIGHT - EDGE - (percent * (HEIGHT - 2 * EDGE)) / 100;
  const places = points.map(({ percent }, index) => ({
    x: isAlone ? WIDTH / 2 : EDGE + (index * (WIDTH - 2 * EDGE)) / (points.length - 1),
    y: yOf(percent),
  }));
  return (
    <>
      <p className="text-ink-muted">
        {!isAlone && `${first.percent}% → `}
        <b className="text-[1.3em] text-accent leading-tight">{last.percent}%</b>
      </p>
      <svg
        role="img"
        aria-label={points.map(({ percent }) => `${percent}%`).join(', ')}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      >
        <path d={[0, 50, 100].map((level) => `M0 ${yOf(level)}H${WIDTH}`).join('')} className="stroke-line" />
        <polyline
          points={places.map(({ x, y }) => `${x},${y}`).join(' ')}
          strokeWidth={1.6}
          strokeLinejoin="round"
          className="fill-none stroke-accent"
        />
        {(places.length > MOST_DOTS ? places.slice(-1) : places).map(({ x, y }) => (
          <circle key={x} cx={x} cy={y} r={2.6} className="fill-accent" />
        ))}
      </svg>
      <p className="flex justify-between text-[0.75em] text-ink-muted *:only:mx-auto">
        {!isAlone && <span>{formatMonthDay(first.at)}</span>}
        <span>{formatMonthDay(last.at)}</span>
      </p>
    </>
  );
}
