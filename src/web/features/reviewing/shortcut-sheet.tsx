import { Keyboard } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useDeskKeys } from './use-desk-keys.ts';

const SHORTCUTS: Record<string, [keys: string, meaning: string][]> = {
  '이어서 첨삭할 때': [
    ['A', '검수 완료하고 다음 답안'],
    ['N', '건너뛰기'],
    ['P', '이전 답안'],
    ['U', '방금 한 검수 되돌리기'],
  ],
  '채점 포인트': [
    ['1 2 3 4', '충족, 일부 충족, 빠짐, 잘못 씀'],
    ['0', '내 판정 지우기'],
    ['J / K', '다음 / 이전 포인트'],
  ],
  '점수와 총평': [
    ['Shift 1 ~ 9', '항목 점수'],
    ['S', '최종 점수'],
    ['F', '첨삭 내용'],
    ['Ctrl/⌘ Enter', '입력 칸 안에서도 검수 완료'],
    ['Esc', '입력 칸에서 나오기'],
  ],
  '답안 위에 첨삭': [
    ['↓ ↑', '문장 고르기'],
    ['→ ←', '낱말 고르기'],
    ['Shift 화살표', '고른 범위 늘이고 줄이기'],
    ['C', '의견'],
    ['E', '고쳐 쓰기'],
    ['G', '칭찬'],
    ['Y / X', '맨 위 제안 받기 / 지우기'],
  ],
  보기: [
    ['T', '학생 답안'],
    ['Q', '논제·제시문'],
    ['R', '채점 기준'],
    ['W', '채점 근거'],
    ['M', '원고지'],
    ['I', '사진'],
    ['H', '기록'],
    ['?', '이 도움말'],
  ],
};

export function ShortcutSheet() {
  const [open, setOpen] = useState(false);
  useDeskKeys({ Slash: () => setOpen(true) });
  return (
    <>
      <IconButton
        icon={Keyboard}
        label="단축키 (?)"
        size="sm"
        className="max-lg:hidden"
        onClick={() => setOpen(true)}
      />
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        size="lg"
        title="단축키"
        description="한글 입력 상태에서도 그대로 쓸 수 있습니다."
      >
        <div className="grid gap-x-10 gap-y-5 sm:grid-cols-2">
          {Object.entries(SHORTCUTS).map(([group, lines]) => (
            <section key={group}>
              <h3 className="mb-1 font-semibold text-accent text-sm">{group}</h3>
              <dl className="divide-y text-sm">
                {lines.map(([keys, meaning]) => (
                  <div key={keys} className="flex items-center justify-between gap-3 py-1.5">
                    <dt>{meaning}</dt>
                    <dd>
                      <kbd className="rounded border border-line-strong bg-paper px-1.5 font-sans text-xs">{keys}</kbd>
                    </dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
        </div>
      </Dialog>
    </>
  );
}
