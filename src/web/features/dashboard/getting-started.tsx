import { Check } from 'lucide-react';
import type { Dashboard } from '../../../contract/calls/dashboard.ts';
import { Badge } from '../../ui/badge.tsx';
import { Section } from '../../ui/card.tsx';
import { LinkLine } from './lines.tsx';

const STEPS = [
  { key: 'academy', to: '/settings', title: '학원 정보 입력', text: '개인정보처리방침과 이용약관에 표시됩니다.' },
  { key: 'paper', to: '/exam-papers/new', title: '시험지 등록', text: '제시문과 논제, 채점 기준을 입력합니다.' },
  { key: 'student', to: '/students', title: '학생 초대', text: '학생을 등록하고 초대 링크를 전달합니다.' },
  { key: 'assessment', to: '/assessments/create', title: '평가 배정', text: '시험지와 응시할 학생을 고릅니다.' },
] as const;

export function GettingStarted({ setup }: Pick<Dashboard, 'setup'>) {
  return (
    <Section title="시작하기" description="학생이 답안을 제출하면 자동 채점을 거쳐 이곳에 모입니다.">
      <ol className="-mb-2 divide-y border-t">
        {STEPS.map(({ key, to, title, text }, index) => (
          <LinkLine key={key} to={to}>
            <span className="grid size-8 shrink-0 place-items-center rounded-full bg-accent-soft font-semibold text-accent text-sm">
              {setup[key] ? <Check aria-hidden className="size-4" /> : index + 1}
            </span>
            <div className="min-w-0 flex-1">
              <p className="font-semibold">{title}</p>
              <p className="text-ink-muted text-sm">{text}</p>
            </div>
            {setup[key] && (
              <Badge tone="success" icon={null}>
                완료
              </Badge>
            )}
          </LinkLine>
        ))}
      </ol>
    </Section>
  );
}
