import { ArrowRight } from 'lucide-react';
import { MarkedAnswer } from '../../shared/evaluation/marked-answer.tsx';
import { ButtonLink, buttonClass } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { ANSWER, FINDINGS } from './example.ts';
import { Preview } from './preview.tsx';

const CLAIMS = [
  { figure: '120분', title: '실전과 같은 시험 시간', text: '120분 시험이라면 120분으로. 시험지마다 시간을 정합니다.' },
  { figure: '800자', title: '논제가 정한 분량', text: '800자 제한이라면 800자에 맞추어, 쓰는 동안 글자 수를 셉니다.' },
  {
    figure: '3초',
    title: '안에 첫 피드백',
    text: '개인 연습의 기본 자동 채점 기준입니다. 배정된 평가는 보통 선생님이 검토한 뒤에 공개됩니다.',
  },
];

export function Hero() {
  return (
    <section className="mx-auto w-full max-w-6xl px-5 sm:px-8">
      <div className="grid items-center gap-x-16 gap-y-12 py-12 lg:grid-cols-2 lg:py-20">
        <div>
          <p className="font-semibold text-accent">대입 논술 연습과 첨삭</p>
          <h1 className="mt-4 font-bold text-[2.25rem] leading-[1.3] tracking-[-0.035em] sm:text-[3.5rem]">
            점수보다 먼저,
            <br />
            <span className="underline decoration-2 decoration-pen decoration-wavy underline-offset-[0.24em]">
              이유
            </span>
            를 알려 드립니다
          </h1>
          <p className="mt-7 max-w-md text-ink-soft text-lg leading-[1.8]">
            어느 문장이 점수를 얻었고 무엇이 빠졌는지, 내가 쓴 글 위에서 확인하세요. 자동 채점이 먼저 읽고, 선생님이
            첨삭으로 마무리합니다.
          </p>
          <div className="mt-9 flex flex-wrap gap-2 max-sm:*:grow">
            <ButtonLink to="/login" size="lg">
              논술 연습 시작하기
              <ArrowRight aria-hidden className="size-4" />
            </ButtonLink>
            <a href="#steps" className={buttonClass({ variant: 'ghost', size: 'lg' })}>
              이용 방법 보기
            </a>
          </div>
        </div>
        <Preview caption="첨삭이 표시된 답안">
          <Card className="shadow-raised sm:p-8">
            <MarkedAnswer text={ANSWER} findings={FINDINGS} />
          </Card>
        </Preview>
      </div>
      <ul className="grid border-line-strong border-t max-md:divide-y md:grid-cols-3 md:divide-x md:py-12">
        {CLAIMS.map(({ figure, title, text }) => (
          <li key={figure} className="max-md:py-6 md:px-8 md:first:pl-0 md:last:pr-0">
            <p className="font-semibold">
              <span className="mr-1 font-bold text-[2rem] text-accent tracking-tight">{figure}</span> {title}
            </p>
            <p className="mt-1 text-ink-muted text-sm">{text}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
