import type { ReactNode } from 'react';
import { TeacherFeedback } from '../../shared/evaluation/feedback.tsx';
import { MarkedAnswer } from '../../shared/evaluation/marked-answer.tsx';
import { PointChecklist } from '../../shared/evaluation/point-checklist.tsx';
import { ScoreSummary } from '../../shared/evaluation/score-summary.tsx';
import { QuestionSheet } from '../../shared/paper/question-sheet.tsx';
import { Card } from '../../ui/card.tsx';
import { ANSWER, EVALUATION, QUESTION, TEACHER_REVIEW } from './example.ts';
import { Preview } from './preview.tsx';
import { SectionTitle } from './section-title.tsx';

export function Steps() {
  return (
    <section id="steps" className="mx-auto w-full max-w-6xl px-5 sm:px-8 py-16 lg:py-24">
      <SectionTitle label="이용 방법">고르고, 쓰고, 첨삭받습니다</SectionTitle>
      <ol aria-label="이용 방법" className="mt-10 space-y-14">
        <Step
          number={1}
          title="문제 선택"
          text="선생님이 배정한 평가에 응시하거나, 풀고 싶은 시험지를 골라 혼자 연습합니다."
        >
          <Preview caption="짧게 줄여 지은 논제와 제시문">
            <Card>
              <QuestionSheet question={QUESTION} />
            </Card>
          </Preview>
        </Step>
        <Step
          number={2}
          title="답안 작성"
          text="제시문을 곁에 두고 씁니다. 글자 수는 띄어쓰기를 넣은 것과 뺀 것을 함께 보여 줍니다."
        >
          <Preview caption="답안">
            <Card>
              <MarkedAnswer text={ANSWER} />
            </Card>
          </Preview>
        </Step>
        <Step
          number={3}
          title="전문가 평가"
          text="자동 채점이 채점 포인트를 하나씩 확인하고, 학원 선생님이 검토해 다음 글에서 고칠 점을 적어 줍니다."
        >
          <Preview caption="평가 결과">
            <ScoreSummary evaluation={EVALUATION} teacherScore={EVALUATION.total_score} points={QUESTION.points} />
            <Card>
              <h4 className="mb-3 font-bold">채점 포인트</h4>
              <PointChecklist points={EVALUATION.key_points} />
            </Card>
            <TeacherFeedback review={TEACHER_REVIEW} />
          </Preview>
        </Step>
      </ol>
    </section>
  );
}

function Step({ number, title, text, children }: { number: number; title: string; text: string; children: ReactNode }) {
  return (
    <li className="grid items-start gap-x-16 gap-y-6 border-line-strong border-t pt-8 lg:grid-cols-[1fr_2fr]">
      <div className="lg:sticky lg:top-8">
        <p aria-hidden className="font-light text-[2.75rem] text-accent leading-none">
          0{number}
        </p>
        <h3 className="mt-4 font-bold text-[1.375rem]">{title}</h3>
        <p className="mt-2 text-ink-soft leading-[1.8]">{text}</p>
      </div>
      {children}
    </li>
  );
}
