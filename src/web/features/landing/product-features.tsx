import { BookOpen, History, ListChecks, PenLine } from 'lucide-react';
import { SectionTitle } from './section-title.tsx';

const FEATURES = [
  {
    icon: BookOpen,
    title: '대학별 모의 논술',
    text: '학원이 등록한 시험지를 대학별로 찾아, 제시문과 논제 그대로 연습합니다.',
  },
  {
    icon: ListChecks,
    title: '근거가 보이는 채점',
    text: '꼭 써야 할 내용을 썼는지 하나씩 확인해, 쓴 곳은 내 문장으로 짚고 빠진 곳에는 힌트를 줍니다.',
  },
  {
    icon: PenLine,
    title: '선생님의 첨삭',
    text: '자동 채점은 틀릴 수 있습니다. 선생님이 읽고 고친 점수가 최종 점수입니다.',
  },
  {
    icon: History,
    title: '차곡차곡 남는 기록',
    text: '쓰는 동안 자동으로 저장되고, 제출한 답안과 첨삭은 다시 꺼내 볼 수 있습니다.',
  },
];

export function ProductFeatures() {
  return (
    <section className="border-y bg-surface">
      <div className="mx-auto w-full max-w-6xl px-5 sm:px-8 grid gap-x-16 gap-y-10 py-16 lg:grid-cols-[1fr_2fr] lg:py-24">
        <SectionTitle label="주요 기능">한 편을 써도 제대로 배우도록</SectionTitle>
        <ul aria-label="주요 기능" className="grid gap-x-12 gap-y-9 sm:grid-cols-2">
          {FEATURES.map(({ icon: Icon, title, text }) => (
            <li key={title} className="border-t pt-5">
              <h3 className="flex items-center gap-2.5 font-bold text-lg">
                <Icon aria-hidden className="size-5 text-accent" />
                {title}
              </h3>
              <p className="mt-2 text-ink-soft leading-[1.8]">{text}</p>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
