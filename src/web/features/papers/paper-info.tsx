import { ClipboardList, Copy, Download, Pencil, Trash2 } from 'lucide-react';
import type { Paper } from '../../../contract/calls/papers.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { DescriptionList } from '../../ui/description-list.tsx';
import { formatNumber } from '../../ui/format.ts';
import { HistoryButton, PaperHistory } from './histories.tsx';
import { CompletenessBadge } from './paper-badges.tsx';
import { usePaperDuplication, usePaperExport } from './paper-copies.tsx';
import { usePaperRemoval } from './use-paper-removal.ts';

export function PaperInfoCard({ paper }: { paper: Paper }) {
  const notes = [
    { label: '설명', value: paper.data.description, wide: true },
    { label: '추가 정보', value: paper.data.additional_info, wide: true },
  ];
  return (
    <Section
      title="시험지 정보"
      actions={
        paper.version > 0 && (
          <HistoryButton of="시험지 정보">{(opened) => <PaperHistory {...opened} id={paper.id} />}</HistoryButton>
        )
      }
    >
      <DescriptionList
        items={[
          { label: '대학교', value: paper.university.name },
          { label: '연도', value: `${paper.year}학년도` },
          { label: '유형', value: paper.data.type },
          { label: '대학 구분', value: paper.university.type },
          { label: '시험 시간', value: paper.duration_minutes ? `${paper.duration_minutes}분` : '미지정' },
          { label: '공개 범위', value: paper.practice_open ? '개인 연습 허용' : '배정 전용' },
          { label: '제출', value: `${formatNumber(paper.submission_count)}건` },
          { label: '완성도', value: <CompletenessBadge percent={paper.completion} /> },
          ...notes.filter(({ value }) => value),
        ]}
      />
    </Section>
  );
}

export function PaperActions({ paper }: { paper: Paper }) {
  const removal = usePaperRemoval(paper, '/exam-papers');
  const duplication = usePaperDuplication(paper);
  const saving = usePaperExport(paper);
  return (
    <>
      <Button variant="danger-ghost" icon={Trash2} {...removal}>
        삭제
      </Button>
      <Button variant="secondary" icon={Copy} {...duplication}>
        복제
      </Button>
      <Button variant="secondary" icon={Download} {...saving}>
        내보내기
      </Button>
      <ButtonLink variant="secondary" icon={Pencil} to={`/exam-papers/${paper.id}/edit`}>
        수정
      </ButtonLink>
      {paper.question_count > 0 && (
        <ButtonLink icon={ClipboardList} to={`/assessments/create?paper=${paper.id}`}>
          평가 만들기
        </ButtonLink>
      )}
    </>
  );
}
