import { Printer } from 'lucide-react';
import type { Lesson } from '../../../contract/calls/lesson.ts';
import { questionHeading } from '../../../contract/question-heading.ts';
import { useApi } from '../../api/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { formatNumber } from '../../ui/format.ts';
import { FormulaText } from '../../ui/formula-text.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';

type Point = Lesson['questions'][number]['points'][number];

export const useLesson = (id: string) => useApi('GET /assessments/:id/lesson', { params: { id } });

export const nothingMissed = ({ answer_count }: Lesson) =>
  answer_count === 0 ? '채점 포인트를 판정한 답안이 아직 없습니다.' : '놓친 것으로 판정된 채점 포인트가 없습니다.';

export function LessonSection({ assessmentId }: { assessmentId: string }) {
  const query = useLesson(assessmentId);
  return (
    <Section
      title="다음 수업에서 다룰 채점 포인트"
      description="문제마다 많이 놓친 순서입니다. 잘 쓴 문장은 이름 없이 보여 줍니다."
      actions={
        Boolean(query.data?.questions.length) && (
          <ButtonLink variant="secondary" icon={Printer} to={`/print/assessments/${assessmentId}/lesson`}>
            수업 자료 인쇄
          </ButtonLink>
        )
      }
    >
      <QueryView query={query} back={false} skeleton={<SkeletonRows rows={3} />}>
        {(lesson) =>
          lesson.questions.length > 0 ? (
            <MissedPoints lesson={lesson} folded />
          ) : (
            <p className="text-ink-muted text-sm">{nothingMissed(lesson)}</p>
          )
        }
      </QueryView>
    </Section>
  );
}

/** On screen the examples are `folded` away, so that the points can be read down. */
export function MissedPoints({ lesson, folded }: { lesson: Lesson; folded?: boolean }) {
  return (
    <div className="space-y-5">
      {lesson.questions.map(({ question_id, number, title, points }) => (
        <div key={question_id}>
          <h3 className="border-line-strong border-b pb-1.5 font-bold">{questionHeading(number, title)}</h3>
          <ol className="divide-y">
            {points.map((point) => (
              <MissedPoint key={point.text} point={point} folded={folded} />
            ))}
          </ol>
        </div>
      ))}
      <p className="text-ink-muted text-xs">
        {lesson.capped && '최근 '}답안 {formatNumber(lesson.answer_count)}건 기준입니다.{' '}
        {lesson.unapproved_count > 0 && `그중 ${formatNumber(lesson.unapproved_count)}건은 검수 전입니다. `}
        ‘확인 필요’로 남은 판정은 세지 않았습니다.
      </p>
    </div>
  );
}

function MissedPoint({ point, folded }: { point: Point; folded?: boolean }) {
  const { text, skill, judged, missed, partial, examples } = point;
  const counts = [
    missed > 0 && `놓침 ${formatNumber(missed)}명`,
    partial > 0 && `일부만 씀 ${formatNumber(partial)}명`,
  ];
  const quotes = (
    <ul aria-label="잘 쓴 문장" className="mt-1.5 space-y-1.5">
      {examples.map(({ text, approved }) => (
        <li key={text} className="border-accent-line border-l-2 pl-3 text-ink-soft">
          <FormulaText text={text} /> {!approved && <Badge>검수 전</Badge>}
        </li>
      ))}
    </ul>
  );
  return (
    <li className="break-inside-avoid py-3">
      <p className="flex flex-wrap items-center gap-x-2 text-sm">
        <Badge tone="accent">{skill}</Badge>
        <span className="text-ink-muted">{formatNumber(judged)}명 가운데</span>
        <b className="font-semibold">{counts.filter(Boolean).join(' · ')}</b>
      </p>
      <p className="mt-1 font-medium">
        <FormulaText text={text} />
      </p>
      {examples.length === 0 && <p className="mt-1 text-ink-muted text-sm">본보기로 보일 문장이 아직 없습니다.</p>}
      {examples.length > 0 &&
        (folded ? (
          <details className="mt-1 text-sm">
            <summary className="w-fit rounded-sm py-1 text-accent">잘 쓴 문장 {examples.length}개</summary>
            {quotes}
          </details>
        ) : (
          quotes
        ))}
    </li>
  );
}
