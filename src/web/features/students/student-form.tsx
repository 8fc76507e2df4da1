import { useId } from 'react';
import { useForm } from 'react-hook-form';
import type { User } from '../../../contract/calls/users.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import type { BasedOn } from '../../../contract/revisions.ts';
import { api } from '../../api/client.ts';
import { useClasses } from '../../shared/class-filter.tsx';
import { SaveConflict } from '../../shared/revisions/save-conflict.tsx';
import { type FormProblem, useSaveForm } from '../../shared/use-save-form.ts';
import { Alert } from '../../ui/alert.tsx';
import { Field } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { Input } from '../../ui/input.tsx';
import { SaveActions } from '../../ui/save-actions.tsx';

interface Values {
  name: string;
  number: string;
  className: string;
  email: string;
}

interface StudentFormProps {
  /** Left out, the form registers a new student. */
  student?: User;
  /** Takes the focus when it appears in a dialog that is already open. */
  refocus?: boolean;
  onSaved: (student: User) => void;
  onCancel: () => void;
}

export function StudentForm({ student, refocus, onSaved, onCancel }: StudentFormProps) {
  const form = useForm<Values>({
    defaultValues: {
      name: student?.name ?? '',
      number: student?.identity_number ?? '',
      className: student?.class_name ?? '',
      email: student?.email ?? '',
    },
  });
  const classes = useClasses();
  const classListId = useId();
  // A student who signed up with a social login has no number, and can be renamed without getting one.
  const needsNumber = student?.identity_number !== null;

  function check({ name, number }: Values): FormProblem<Values> | undefined {
    if (!name.trim()) return { field: 'name', message: MESSAGES.studentFieldsRequired };
    if (needsNumber && !number.trim()) return { field: 'number', message: MESSAGES.studentFieldsRequired };
  }

  function save({ name, number, className, email }: Values, basedOn: BasedOn) {
    const fields = { name: name.trim(), identity_number: number.trim() || undefined, class_name: className };
    return student
      ? api('PUT /users/:id', {
          params: { id: student.id },
          body: { ...fields, email: email.trim() || null, ...basedOn },
        })
      : api('POST /users', { body: { ...fields, role: 'student' } });
  }

  const failure = student ? '학생 정보 수정에 실패했습니다.' : '학생 등록에 실패했습니다.';
  const { submit, error, conflict, busy } = useSaveForm(form, {
    check,
    version: student?.version,
    save,
    failure,
    onSaved,
  });

  return (
    <Form onSubmit={submit} className="grid gap-4">
      <Field label="이름" required>
        <Input autoFocus={refocus} autoComplete="off" maxLength={LIMITS.nameCharacters} {...form.register('name')} />
      </Field>
      <Field
        label="학번"
        required={needsNumber}
        hint="학원에서 학생을 구분하는 번호입니다. 주민등록번호는 쓰지 마세요."
      >
        <Input autoComplete="off" maxLength={LIMITS.nameCharacters} {...form.register('number')} />
      </Field>
      <Field label="반">
        <Input
          autoComplete="off"
          list={classListId}
          maxLength={LIMITS.nameCharacters}
          {...form.register('className')}
        />
        <datalist id={classListId}>
          {classes.map(({ name }) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </Field>
      {student && (
        <Field label="이메일">
          <Input type="email" autoComplete="off" {...form.register('email')} />
        </Field>
      )}
      <SaveConflict conflict={conflict} />
      {error && <Alert tone="danger" title={error.message} />}
      <SaveActions label={student ? '저장' : '등록'} busy={busy} cancel={onCancel} />
    </Form>
  );
}
