import { PaperBrowser } from '../../features/practice/paper-browser.tsx';
import { PageHeader } from '../../ui/page-header.tsx';

export function StudentExamsPage() {
  return (
    <>
      <PageHeader title="모의 논술" description="시험지를 골라 혼자 연습하고, 채점 결과를 바로 확인하세요." />
      <PaperBrowser />
    </>
  );
}
