import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { BACKUP_LIMITS } from '../../../contract/restoring.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { Field } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { Input } from '../../ui/input.tsx';
import { toast } from '../../ui/toast.tsx';

export function SecondFolder({ folder, failure }: { folder: string | null; failure: string | null }) {
  const [typed, setTyped] = useState(folder ?? '');
  const save = useMutation({
    mutationFn: () => api('PUT /settings/second-backup-folder', { body: { folder: typed } }),
    onSuccess: ({ second_folder }) => {
      setTyped(second_folder ?? '');
      if (second_folder) toast.success('두 번째 폴더 저장 완료', '지금 백업해서 그 폴더에 복사합니다.');
      else toast.success('두 번째 폴더를 쓰지 않습니다');
    },
  });
  return (
    <Section
      title="두 번째 폴더"
      description="이 컴퓨터가 고장 나면 백업도 함께 사라집니다. USB 드라이브나 다른 디스크의 폴더를 정해 두면 백업할 때마다 복사합니다."
    >
      <Form
        className="grid gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate();
        }}
      >
        <Field
          label="폴더 경로"
          hint="논술 첨삭실을 실행한 컴퓨터에서 폴더를 열고, 파일 탐색기의 주소를 복사해 붙여 넣으세요. 비우고 저장하면 복사하지 않습니다."
          error={save.isError ? errorMessage(save.error, '폴더를 저장하지 못했습니다.') : undefined}
        >
          <div className="flex gap-2">
            <Input
              value={typed}
              maxLength={BACKUP_LIMITS.folderCharacters}
              spellCheck={false}
              placeholder="예: E:\논술 백업"
              onChange={(event) => {
                setTyped(event.target.value);
                save.reset();
              }}
            />
            <Button type="submit" variant="secondary" loading={save.isPending}>
              폴더 저장
            </Button>
          </div>
        </Field>
        {failure && (
          <Alert tone="warning" title={failure}>
            디스크를 확인한 뒤 ‘지금 백업’을 눌러주세요.
          </Alert>
        )}
      </Form>
    </Section>
  );
}
