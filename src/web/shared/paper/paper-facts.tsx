import type { PaperInfo } from '../../../contract/calls/papers.ts';
import { DescriptionList } from '../../ui/description-list.tsx';

interface PaperFactsProps {
  paper: PaperInfo;
  questionCount: number;
  /** Shown when the paper states no duration. */
  defaultDuration?: string;
}

/** A paper's university, year, type, duration and description. */
export function PaperFacts({ paper, questionCount, defaultDuration = '미지정' }: PaperFactsProps) {
  const notes = [
    { label: '설명', value: paper.data.description, wide: true },
    { label: '추가 정보', value: paper.data.additional_info, wide: true },
  ];
  return (
    <DescriptionList
      columns={3}
      items={[
        { label: '시험지', value: paper.title },
        { label: '대학교', value: paper.university.name },
        { label: '연도', value: `${paper.year}학년도` },
        { label: '유형', value: `논술 (${paper.data.type})` },
        { label: '시험 시간', value: paper.duration_minutes ? `${paper.duration_minutes}분` : defaultDuration },
        { label: '문항 수', value: `${questionCount}문항` },
        ...notes.filter(({ value }) => value),
      ]}
    />
  );
}
