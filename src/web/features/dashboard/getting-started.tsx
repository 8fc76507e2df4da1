import { Check } from 'lucide-react';
import type { FirstSteps } from '../../../contract/calls/operations.ts';
import { useApi } from '../../api/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Section } from '../../ui/card.tsx';
import { LinkLine } from './lines.tsx';

const REFRESH_MS = 10_000;

const STEPS: { key: keyof FirstSteps; to: string; title: string; text: string }[] = [
  { key: 'academy', to: '/settings', title: '학원 정보 입력', text: '개인정보처리방침과 이용약관에 표시됩니다.' },
  {
    key: 'network',
    to: '/settings?tab=network',
    title: '학생 접속 켜기',
    text: '학원 와이파이에 연결한 학생이 자기 기기로 들어올 수 있게 합니다.',
  },
  { key: 'student', to: '/students', title: '학생 등록', text: '학생을 등록하고 초대 링크를 전달합니다.' },
  { key: 'paper', to: '/exam-papers/new', title: '시험지 등록', text: '제시문과 논제, 채점 기준을 입력합니다.' },
  { key: 'assessment', to: '/assessments/create', title: '평가 배정', text: '시험지와 응시할 학생을 고릅니다.' },
  { key: 'submission', to: '/', title: '첫 답안 받기', text: '학생이 답안을 제출하면 바로 자동 채점됩니다.' },
  {
    key: 'approval',
    to: '/evaluations',
    title: '첨삭하고 검수하기',
    text: '검수를 마치면 학생에게 결과가 공개됩니다.',
  },
];

/** The way to a first approved answer. It goes away once there is one. */
export function GettingStarted() {
  const { data: taken } = useApi('GET /first-steps', undefined, {
    refetchInterval: ({ state }) => !state.data?.approval && REFRESH_MS,
  });
  if (!taken || taken.approval) return null;
  const steps = STEPS.filter(({ key }) => taken[key] !== null);
  const done = steps.filter(({ key }) => taken[key]).length;
  return (
    <Section
      title="시작하기"
      description={`첫 첨삭까지 ${steps.length}단계 가운데 ${done}단계를 마쳤습니다. 샘플 시험지와 샘플 학생은 세지 않습니다.`}
      className="mb-6"
    >
      <ol className="-mb-2 divide-y border-t">
        {steps.map(({ key, to, title, text }, index) => (
          <LinkLine key={key} to={to}>
            <span className="grid size-8 shrink-0 place-items-center rounded-full bg-accent-soft font-semibold text-accent text-sm">
              {taken[key] ? <Check aria-hidden className="size-4" /> : index + 1}
            </span>
            <div className="min-w-0 flex-1">
              <p className="font-semibold">{title}</p>
              <p className="text-ink-muted text-sm">{text}</p>
            </div>
            {taken[key] && (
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
