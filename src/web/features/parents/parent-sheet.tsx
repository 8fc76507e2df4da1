import type { ReactNode } from 'react';
import { FEWEST_OTHERS, type ParentReport } from '../../../contract/calls/parents.ts';
import { mean } from '../../../contract/scores.ts';
import { ANNOTATION_KINDS } from '../../shared/evaluation/annotation-note.tsx';
import { segmentText } from '../../shared/evaluation/segments.ts';
import { formatNumber } from '../../ui/format.ts';
import { describePeriod } from './period.ts';
import { SkillTrends } from './sheet-skills.tsx';
import { WORK_SHOWN, WorkTable } from './sheet-work.tsx';
import './parent-sheet.css';

/** One A4 page when printed. */
export function ParentSheet({ report }: { report: ParentReport }) {
  const { academy_name, academy_contact, student_name, work, excerpt, note } = report;
  return (
    <article aria-label={`${student_name} 학습 리포트`} className="parent-sheet flex flex-col gap-[0.9em] *:shrink-0">
      <header className="border-accent border-b-2 pb-[0.6em]">
        <p className="truncate font-semibold text-accent">{academy_name} 논술 학습 리포트</p>
        <div className="flex items-baseline justify-between gap-x-4 max-sm:flex-wrap">
          <h2 className="truncate font-bold text-[2.1em] leading-snug">
            {student_name} <span className="font-normal text-[0.55em] text-ink-muted">학생</span>
          </h2>
          <p className="shrink-0 text-ink-soft">{describePeriod(report)}</p>
        </div>
      </header>
      <Summary report={report} />
      <Part
        title="평가별 점수"
        aside={work.length > WORK_SHOWN ? `${work.length}건 가운데 최근 ${WORK_SHOWN}건` : '100점 만점'}
      >
        <WorkTable work={work} />
        {work.length > 0 && (
          <p className="mt-1 text-[0.8em] text-ink-muted">
            평균<span className="max-sm:hidden">(막대의 세로선)</span>은 같은 평가의 결과를 받은 학생이{' '}
            {FEWEST_OTHERS + 1}명보다 적거나 다른 학생의 점수가 드러날 때에는 싣지 않습니다.
          </p>
        )}
      </Part>
      <Part title="영역별 변화" aside="평가마다 그 영역의 채점 항목을 충족한 비율">
        <SkillTrends skills={report.skills} />
      </Part>
      {excerpt && (
        <Part title="첨삭 한 대목" aside={excerpt.source}>
          <Excerpt excerpt={excerpt} />
        </Part>
      )}
      {note && (
        <Part title="선생님 의견">
          <p className="whitespace-pre-line rounded-lg bg-accent-soft px-[1.1em] py-[0.7em] print:[word-break:break-all]">
            {note}
          </p>
        </Part>
      )}
      <footer className="mt-auto truncate border-t pt-1.5 text-[0.8em] text-ink-muted empty:hidden">
        {[academy_name, academy_contact].filter(Boolean).join(' · ')}
      </footer>
    </article>
  );
}

function Part({ title, aside, children }: { title: string; aside?: string; children: ReactNode }) {
  return (
    <div>
      <div className="mb-[0.4em] flex items-baseline justify-between gap-x-4 max-sm:flex-wrap">
        <h3 className="shrink-0 font-bold text-[1.12em]">{title}</h3>
        <p className="truncate text-[0.85em] text-ink-muted">{aside}</p>
      </div>
      {children}
    </div>
  );
}

function Summary({ report: { work, extra_count } }: { report: ParentReport }) {
  const due = work.filter(({ state }) => state !== 'open');
  const scores = work.flatMap(({ score }) => score ?? []);
  const figures = [
    ['제출한 평가', due.filter(({ state }) => state !== 'missing').length, `/ ${due.length}건`],
    ['학생의 평균 점수', scores.length > 0 ? formatNumber(mean(scores)) : '-', scores.length > 0 && '점'],
    ['연습과 다시 쓰기', extra_count, '회'],
  ] as const;
  return (
    <dl className="grid grid-cols-3 divide-x rounded-lg bg-paper py-[0.6em] text-center">
      {figures.map(([label, value, unit]) => (
        <div key={label} className="px-1">
          <dt className="text-[0.85em] text-ink-muted">{label}</dt>
          <dd className="text-ink-soft">
            <b className="text-[1.7em] text-ink leading-tight">{value}</b> {unit}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Excerpt({ excerpt: { text, notes } }: { excerpt: NonNullable<ParentReport['excerpt']> }) {
  return (
    <div className="grid gap-x-4 gap-y-2 rounded-lg border px-[1.1em] py-[0.7em] sm:grid-cols-[2fr_1fr]">
      <p className="leading-[1.75] print:line-clamp-6">
        {segmentText(text, notes).map(({ start, end, text, ranges }) => (
          <span key={start}>
            <span className={ranges[0] && `decoration-pen underline-offset-4 ${ANNOTATION_KINDS[ranges[0].kind].mark}`}>
              {text}
            </span>
            {notes.map((note, index) => note.end === end && <PenNumber key={note.id} number={index + 1} />)}
          </span>
        ))}
      </p>
      <ol className="space-y-1.5 border-pen-line text-[0.92em] text-pen max-sm:border-t max-sm:pt-2 sm:border-l sm:pl-3">
        {notes.map(({ id, text, replacement }, index) => (
          <li key={id} className="print:line-clamp-3">
            <PenNumber number={index + 1} /> {replacement && <b>→ {replacement} </b>}
            {text}
          </li>
        ))}
      </ol>
    </div>
  );
}

const PenNumber = ({ number }: { number: number }) => (
  <span className="mx-0.5 inline-grid size-[1.5em] place-items-center rounded-full bg-pen align-[0.15em] font-bold text-[0.72em] text-white leading-none">
    {number}
  </span>
);
