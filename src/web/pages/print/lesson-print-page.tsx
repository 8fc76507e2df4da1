import { useParams } from 'react-router';
import { PrintFrame } from '../../features/printing/print-frame.tsx';
import { MissedPoints, nothingMissed, useLesson } from '../../features/reports/lesson.tsx';
import { Alert } from '../../ui/alert.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export function LessonPrintPage() {
  const { assessmentId = '' } = useParams();
  const query = useLesson(assessmentId);
  return (
    <PrintFrame
      title={query.data ? `${query.data.title} 수업 자료` : '수업 자료'}
      back={`/assessments/${assessmentId}/report`}
      ready={Boolean(query.data?.questions.length)}
    >
      <QueryView query={query} back={false}>
        {(lesson) =>
          lesson.questions.length === 0 ? (
            <EmptyState title={nothingMissed(lesson)} />
          ) : (
            <>
              <Alert className="mx-auto mb-4 max-w-[210mm] print:hidden">
                채점 포인트가 그대로 실립니다. 아직 답안을 내지 않은 학생에게는 나누어 주지 마세요.
              </Alert>
              <article className="sheet">
                <h2 className="font-bold text-[15pt]">{lesson.title}</h2>
                <p className="mb-5 text-ink-muted">많이 놓친 채점 포인트와, 그 내용을 잘 쓴 친구들의 문장입니다.</p>
                <MissedPoints lesson={lesson} />
              </article>
            </>
          )
        }
      </QueryView>
    </PrintFrame>
  );
}
