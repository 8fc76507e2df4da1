import { KeptText, lengthOf } from '../../shared/autosave/kept-text.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { joinTexts } from './join-texts.ts';

interface DraftConflictProps {
  base: string;
  mine: string;
  theirs: string;
  /** Two sets of blanks cannot be joined. */
  canJoin: boolean;
  onChoose: (text: string, loser: string) => void;
}

export function DraftConflict({ base, mine, theirs, canJoin, onChoose }: DraftConflictProps) {
  return (
    <div role="alert">
      <Alert tone="warning" title="다른 창이나 기기에서 저장한 글이 있습니다.">
        <p className="mb-2">어느 글로 이어 쓸지 골라주세요. 고르지 않은 글은 이전 버전에 남습니다.</p>
        <KeptText open label="다른 곳에서 저장한 글" text={theirs} />
        <div className="mt-2.5 flex flex-wrap gap-2">
          {canJoin && (
            <Button size="sm" onClick={() => onChoose(joinTexts(base, mine, theirs), mine)}>
              두 글 이어 붙이기
            </Button>
          )}
          <Button size="sm" variant="secondary" onClick={() => onChoose(theirs, mine)}>
            저장된 글로 쓰기 ({lengthOf(theirs)})
          </Button>
          <Button size="sm" variant="secondary" onClick={() => onChoose(mine, theirs)}>
            이 화면의 글로 쓰기 ({lengthOf(mine)})
          </Button>
        </div>
      </Alert>
    </div>
  );
}
