import { useFormContext, useFormState } from 'react-hook-form';
import { LIMITS } from '../../../contract/limits.ts';
import { Field } from '../../ui/field.tsx';
import { PasswordInput } from '../../ui/password-input.tsx';

export interface NewPassword {
  password: string;
  confirmation: string;
}

const TOO_SHORT = `비밀번호는 ${LIMITS.passwordMinCharacters}자 이상이어야 합니다.`;

/** A new password, typed twice. Goes inside a `FormProvider`. */
export function NewPasswordFields({ label }: { label: string }) {
  const { register } = useFormContext<NewPassword>();
  const { errors } = useFormState<NewPassword>();
  return (
    <>
      <Field label={label} hint={`${LIMITS.passwordMinCharacters}자 이상`} error={errors.password?.message} required>
        <PasswordInput
          autoComplete="new-password"
          {...register('password', {
            validate: (password) => password.trim().length >= LIMITS.passwordMinCharacters || TOO_SHORT,
          })}
        />
      </Field>
      <Field label={`${label} 확인`} error={errors.confirmation?.message} required>
        <PasswordInput
          autoComplete="new-password"
          {...register('confirmation', {
            validate: (confirmation, { password }) => confirmation === password || '비밀번호가 서로 다릅니다.',
          })}
        />
      </Field>
    </>
  );
}
