import { Pencil } from 'lucide-react';
import { useState } from 'react';
import type { PaperPassage } from '../../../contract/calls/papers.ts';
import { passageLabel } from '../../shared/paper/question-sheet.tsx';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { PassageDialog } from './passage-dialog.tsx';
import { PASSAGES_FAILURE, usageOf, usePaperPassages } from './use-paper-passages.ts';

export function PassageList({ paperId }: { paperId: number }) {
  const query = usePaperPassages(paperId);
  const [editing, setEditing] = useState<PaperPassage>();
  if (query.data?.passages.length === 0) return null;
  return (
    <Section plain title="시험지의 제시문" description="여기서 고치면 그 제시문을 쓰는 모든 문제에 반영됩니다.">
      <QueryView query={query} skeleton={<SkeletonRows rows={3} />} errorMessage={PASSAGES_FAILURE} back={false}>
        {({ passages }) => (
          <ul className="card divide-y">
            {passages.map((passage, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: an edited passage keeps its place, and its button the focus
              <li key={index} className="space-y-2 p-4 sm:px-6 sm:py-5">
                <div className="flex items-center gap-3">
                  <h3 className="font-bold text-accent">{passageLabel(passage.key)}</h3>
                  <p className="min-w-0 flex-1 text-ink-muted text-sm">{usageOf(passage)}</p>
                  <Button
                    variant="secondary"
                    size="sm"
                    icon={Pencil}
                    aria-label={`제시문 ${passageLabel(passage.key)} 수정`}
                    onClick={() => setEditing(passage)}
                  >
                    수정
                  </Button>
                </div>
                <RichText text={passage.content} className="max-w-3xl text-base" />
              </li>
            ))}
          </ul>
        )}
      </QueryView>
      {editing && <PassageDialog paperId={paperId} passage={editing} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}
