import { useMutation } from '@tanstack/react-query';
import { ScanText } from 'lucide-react';
import { useMemo } from 'react';
import type { Photo, PhotoPlace } from '../../../contract/calls/photos.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { UNREADABLE_CELL } from '../../../contract/messages.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { Textarea } from '../../ui/input.tsx';
import type { AutosaveKind } from '../autosave/kind.ts';
import { SaveMark } from '../autosave/save-mark.tsx';
import { useAutosave } from '../autosave/use-autosave.ts';
import { PhotoViewer } from './photo-viewer.tsx';

interface TranscriptDialogProps {
  open: boolean;
  place: PhotoPlace;
  photos: readonly Photo[];
  /** The text to start from. */
  proposed?: string;
  canTranscribe: boolean;
  /** What confirming leads to. */
  consequence: string;
  onConfirm: (text: string) => unknown;
  onClose: () => void;
}

const transcriptDraft: AutosaveKind<{ student: number; assessment: number; question: number }, string> = {
  name: 'transcript',
};

/** The photos beside a text that a person checks or types. That text stays on the device until it is confirmed. */
export function TranscriptDialog(props: TranscriptDialogProps) {
  const { open, place, photos, proposed = '', canTranscribe, consequence, ...on } = props;
  const initial = useMemo(() => ({ value: proposed, version: 0 }), [proposed]);
  const confirm = useConfirm();
  const key = { student: place.student_id ?? 0, assessment: place.assessment_id ?? 0, question: place.question_id };
  const { autosave, value: text, status, problem } = useAutosave(transcriptDraft, key, initial);
  const reading = useMutation({
    mutationFn: () => api('POST /photos/transcript', { body: place }),
    onSuccess: (transcript) => autosave.edit(transcript.text),
  });
  const saving = useMutation({
    mutationFn: async () => on.onConfirm(text.trim()),
    onSuccess() {
      autosave.reset(initial);
      on.onClose();
    },
  });
  const unreadable = text.split(UNREADABLE_CELL).length - 1;

  async function read() {
    const title = '적어 둔 글을 AI가 새로 읽은 글로 바꾸시겠습니까?';
    if (text.trim() === '' || (await confirm({ title, confirmLabel: '바꾸기', destructive: true }))) reading.mutate();
  }

  return (
    <Dialog
      open={open}
      flush
      size="full"
      title="사진을 글로 옮기기"
      onClose={on.onClose}
      actions={<SaveMark status={status} />}
      footer={
        <Button
          disabled={text.trim() === '' || reading.isPending}
          loading={saving.isPending}
          onClick={() => saving.mutate()}
        >
          이 글로 확정
        </Button>
      }
    >
      <div className="flex min-h-0 flex-1 gap-4 overflow-y-auto p-3 max-lg:flex-col sm:px-6">
        <PhotoViewer photos={photos} className="max-lg:h-[38dvh] max-lg:shrink-0 lg:flex-1" />
        <div className="flex min-w-0 flex-1 flex-col gap-2.5">
          {canTranscribe && (
            <Alert
              tone="warning"
              action={
                <Button variant="secondary" size="sm" icon={ScanText} loading={reading.isPending} onClick={read}>
                  {reading.isPending ? '읽는 중' : 'AI로 읽기'}
                </Button>
              }
            >
              사진이 AI 모델로 전송됩니다.{' '}
              {photos.every(({ sheet }) => sheet)
                ? '답안지의 이름 칸은 잘라 내고 보냅니다.'
                : '원고지에 적은 이름과 학번도 가려지지 않고 함께 전송됩니다.'}
            </Alert>
          )}
          {reading.error && <Alert tone="danger">{errorMessage(reading.error, '사진을 읽지 못했습니다.')}</Alert>}
          <p className="text-ink-muted text-sm">{consequence}</p>
          <Field label="옮겨 적은 글" aside="틀린 맞춤법과 띄어쓰기도 쓰인 그대로" className="grow">
            <Textarea
              rows={8}
              spellCheck={false}
              autoCorrect="off"
              maxLength={LIMITS.answerCharacters}
              readOnly={reading.isPending}
              className="reading grow px-4 read-only:bg-sunken"
              value={text}
              onChange={(event) => autosave.edit(event.target.value)}
            />
          </Field>
          <p role="status" className="text-ink-soft text-sm empty:hidden">
            {reading.isPending && '사진을 읽고 있습니다. 몇 분이 걸릴 수도 있습니다.'}
            {reading.isSuccess && 'AI가 읽은 글은 틀릴 수 있으니 사진과 견주어 고쳐주세요. '}
            {unreadable > 0 && (
              <strong>
                읽지 못한 칸({UNREADABLE_CELL})이 {unreadable}개 남아 있습니다.
              </strong>
            )}
          </p>
          {problem && <Alert tone="danger">{problem}</Alert>}
          {saving.error && <Alert tone="danger">{errorMessage(saving.error, '글을 저장하지 못했습니다.')}</Alert>}
        </div>
      </div>
    </Dialog>
  );
}
