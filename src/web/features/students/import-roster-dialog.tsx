import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { RosterEntry, RosterStudent } from '../../../contract/calls/rosters.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { formatNumber } from '../../ui/format.ts';
import { toast } from '../../ui/toast.tsx';
import { RosterPreviewTables } from './roster-preview.tsx';
import { RosterSource } from './roster-source.tsx';

/** The entry as the registered student whose number it is without the leading zeros. */
function asRegistered(entry: RosterEntry): RosterEntry {
  const { lookalike, class_name } = entry;
  if (!lookalike) return entry;
  const status = class_name === null || class_name === lookalike.class_name ? 'unchanged' : 'class_changed';
  return { ...entry, identity_number: lookalike.identity_number, registered: lookalike, status };
}

/** A file or pasted cells, then a preview. Nothing is saved until that is confirmed. */
export function ImportRosterDialog({ onClose }: { onClose: () => void }) {
  const [pasted, setPasted] = useState('');
  const preview = useMutation({
    mutationFn: (file: File) => api('POST /rosters/preview', { file, query: { file_name: file.name } }),
  });
  const save = useMutation({
    mutationFn: (students: RosterStudent[]) => api('POST /rosters', { body: { students } }),
    onSuccess: (counts) => {
      toast.success(
        '명단 가져오기 완료',
        `새 학생 ${formatNumber(counts.new)}명, 반 변경 ${formatNumber(counts.class_changed)}명`,
      );
      onClose();
    },
  });
  const [trustsLookalikes, setTrustsLookalikes] = useState(true);
  const entries = preview.data?.entries.map((entry) => (trustsLookalikes ? asRegistered(entry) : entry)) ?? [];
  const changes = entries.filter(({ status }) => status === 'new' || status === 'class_changed');
  const lookalikes = entries.filter(({ lookalike }) => lookalike).length;
  const error = preview.error ?? save.error;

  function chooseAgain() {
    preview.reset();
    save.reset();
  }

  const footer = preview.data ? (
    <>
      <Button variant="secondary" onClick={chooseAgain}>
        다시 선택
      </Button>
      <Button disabled={changes.length === 0} loading={save.isPending} onClick={() => save.mutate(changes)}>
        {changes.length > 0 ? `${formatNumber(changes.length)}명 가져오기` : '바뀌는 학생이 없습니다'}
      </Button>
    </>
  ) : (
    <>
      <Button variant="secondary" onClick={onClose}>
        취소
      </Button>
      <Button
        disabled={!pasted.trim()}
        loading={preview.isPending}
        onClick={() => preview.mutate(new File([pasted], 'pasted.txt'))}
      >
        미리보기
      </Button>
    </>
  );

  return (
    <Dialog
      open
      size={preview.data ? 'lg' : 'md'}
      title="명단 가져오기"
      description={
        preview.data
          ? '아직 저장하지 않았습니다. 내용을 확인하고 가져오기를 눌러주세요.'
          : '이름, 학번, 반이 적힌 표로 여러 학생을 한 번에 등록합니다.'
      }
      footer={footer}
      onClose={onClose}
    >
      {error && (
        <Alert tone="danger" className="mb-4" title="명단을 가져오지 못했습니다">
          {errorMessage(error, '잠시 뒤에 다시 시도해주세요.')}
        </Alert>
      )}
      {preview.data ? (
        <RosterPreviewTables {...preview.data} entries={entries}>
          {lookalikes > 0 && (
            <Alert
              tone="warning"
              title={`${formatNumber(lookalikes)}명은 등록된 학생과 이름이 같고 학번도 앞의 0만 다릅니다`}
            >
              <Checkbox
                label="이미 등록된 학생으로 보기"
                hint="엑셀은 00101을 101로 바꾸곤 합니다. 끄면 새 학생으로 따로 등록합니다."
                checked={trustsLookalikes}
                onChange={({ target }) => setTrustsLookalikes(target.checked)}
              />
            </Alert>
          )}
        </RosterPreviewTables>
      ) : (
        <RosterSource pasted={pasted} busy={preview.isPending} onPaste={setPasted} onFile={preview.mutate} />
      )}
    </Dialog>
  );
}
