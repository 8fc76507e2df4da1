import { useIsMutating } from '@tanstack/react-query';
import type { Scans } from '../../../contract/calls/scans.ts';
import { sum } from '../../../contract/scores.ts';
import { Button } from '../../ui/button.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { toast } from '../../ui/toast.tsx';
import { countMissing } from './arrange.ts';
import { UPLOADING } from './scan-upload.tsx';
import type { ScanChanges } from './use-scan-changes.ts';

/** How the waiting pages stand, and the button that makes answers of them. */
export function SubmitBar({ scans, changes: { submit } }: { scans: Scans; changes: ScanChanges }) {
  const confirm = useConfirm();
  const isUploading = useIsMutating({ mutationKey: UPLOADING }) > 0;
  const withStatus = (wanted: string) => scans.pages.filter(({ status }) => status === wanted);
  const [ready, unmatched, doubled] = [withStatus('matched'), withStatus('unmatched'), withStatus('doubled')];
  if (ready.length + unmatched.length + doubled.length === 0) return null;
  const students = scans.students.filter(({ id }) => ready.some(({ place }) => place?.student_id === id));
  const missing = sum(scans.students.map((student) => countMissing(scans, student)));
  const isReading = isUploading || scans.files.some(({ reading }) => reading);
  const isUnsettled = unmatched.length + doubled.length > 0;

  async function ask() {
    const lacking = students.filter((student) => countMissing(scans, student) > 0).length;
    const typed = students.filter(({ answered }) => answered.length > 0).length;
    const description = [
      '이 학생들의 응시가 끝나고 답안이 검수 목록에 올라갑니다. 첨삭을 시작하기 전에는 되돌릴 수 있습니다.',
      lacking > 0 && `${lacking}명은 없는 쪽이 있습니다. 나중에 찾아 올리면 같은 답안에 붙습니다.`,
      typed > 0 && `${typed}명은 따로 쓴 글이나 사진이 있습니다. 그것도 그대로 답안에 남습니다.`,
    ]
      .filter(Boolean)
      .join(' ');
    const title = `${students.length}명의 답안 ${ready.length}쪽을 제출하시겠습니까?`;
    if (!(await confirm({ title, description, confirmLabel: '제출' }))) return;
    // The bar goes with the pages, and a callback given to `mutate` would go with the bar.
    submit.mutateAsync(ready).then(
      () => toast.success('제출 완료', `${students.length}명의 답안이 검수 목록에 올라갔습니다.`),
      () => {},
    );
  }

  const counts = {
    '학생을 찾은 쪽': ready.length,
    '학생을 모르는 쪽': unmatched.length,
    '겹친 쪽': doubled.length,
    '없는 쪽': missing,
  };
  return (
    <section aria-label="제출 준비" className="card flex flex-wrap items-center gap-x-6 gap-y-3 p-4 sm:px-6">
      <dl className="flex flex-1 basis-72 flex-wrap gap-x-6 gap-y-1 text-sm">
        {Object.entries(counts).map(([label, count]) => (
          <div key={label} className="flex items-baseline gap-2">
            <dt className="text-ink-muted">{label}</dt>
            <dd className="font-bold text-lg tabular-nums">{count}</dd>
          </div>
        ))}
      </dl>
      {(isReading || isUnsettled) && (
        <p className="text-ink-muted text-sm">
          {isReading ? '다 읽은 뒤에' : '아래 쪽을 확인한 뒤에'} 제출할 수 있습니다.
        </p>
      )}
      <Button disabled={isReading || isUnsettled} loading={submit.isPending} onClick={ask}>
        답안으로 제출
      </Button>
    </section>
  );
}
