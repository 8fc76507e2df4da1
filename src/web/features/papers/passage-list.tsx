import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Paper, PaperPassage } from '../../../contract/calls/papers.ts';
import { isSamePassage } from '../../../contract/passages.ts';
import { api } from '../../api/client.ts';
import { passageLabel } from '../../shared/paper/question-sheet.tsx';
import { useRemoval } from '../../shared/use-removal.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { HistoryButton, PassageHistory } from './histories.tsx';
import { PassageDialog } from './passage-dialog.tsx';
import { PASSAGES_FAILURE, usageOf, usePaperPassages } from './use-paper-passages.ts';

export function PassageList({ paper }: { paper: Paper }) {
  const paperId = paper.id;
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
                <div className="flex flex-wrap items-center gap-x-1.5 gap-y-1">
                  <h3 className="font-bold text-accent">{passageLabel(passage.key)}</h3>
                  <p className="min-w-0 flex-1 basis-24 pl-1.5 text-ink-muted text-sm">{usageOf(passage)}</p>
                  {paper.version > 0 && (
                    <HistoryButton of={`제시문 ${passageLabel(passage.key)}`}>
                      {(opened) => <PassageHistory {...opened} paperId={paperId} index={index} />}
                    </HistoryButton>
                  )}
                  <Button
                    variant="secondary"
                    size="sm"
                    icon={Pencil}
                    aria-label={`제시문 ${passageLabel(passage.key)} 수정`}
                    onClick={() => setEditing(passage)}
                  >
                    수정
                  </Button>
                  {passage.questions.length === 0 && (
                    <RemoveButton key={passage.content} paper={paper} passage={passage} />
                  )}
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

/** A passage that no question uses is held by the paper alone. */
function RemoveButton({ paper: { id, data, version }, passage }: { paper: Paper; passage: PaperPassage }) {
  const name = `제시문 ${passageLabel(passage.key)}`;
  const passages = data.passages.filter((other) => !isSamePassage(other, passage));
  const removal = useRemoval({
    question: {
      title: '이 제시문을 삭제하시겠습니까?',
      description: `어느 문제도 쓰지 않는 ${name}입니다. 삭제한 뒤에도 시험지 정보의 기록에서 되돌릴 수 있습니다.`,
    },
    remove: () => api('PUT /exam-papers/:id', { params: { id }, body: { data: { passages }, version } }),
    done: '제시문 삭제 완료',
    failure: '제시문 삭제에 실패했습니다.',
  });
  return <IconButton icon={Trash2} size="sm" label={`${name} 삭제`} {...removal} />;
}
