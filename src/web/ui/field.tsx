import { clsx } from 'clsx';
import { CircleAlert } from 'lucide-react';
import { createContext, type ReactNode, use, useId } from 'react';

interface ControlAttributes {
  id?: string;
  'aria-describedby'?: string;
  'aria-invalid'?: true;
  'aria-required'?: true;
}

const FieldContext = createContext<ControlAttributes>({});

/** The attributes that tie a control to the `Field` around it. */
export const useFieldControl = () => use(FieldContext);

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: string;
  required?: boolean;
  /** Shown at the end of the label's line, such as a character count. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** Labels the one control inside it: `<Field label="이름" error={errors.name?.message}><Input {...register('name')} /></Field>`. */
export function Field({ label, hint, error, required, aside, className, children }: FieldProps) {
  const id = useId();
  const control: ControlAttributes = {
    id,
    'aria-describedby': clsx(error && `${id}-error`, hint && `${id}-hint`) || undefined,
    'aria-invalid': error ? true : undefined,
    'aria-required': required || undefined,
  };
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <div className="flex items-baseline gap-1 text-sm">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {required && (
          <span aria-hidden className="text-danger">
            *
          </span>
        )}
        {aside && <span className="ml-auto text-ink-muted text-xs">{aside}</span>}
      </div>
      <FieldContext value={control}>{children}</FieldContext>
      <FieldError id={`${id}-error`}>{error}</FieldError>
      {hint && (
        <p id={`${id}-hint`} className="text-ink-muted text-xs">
          {hint}
        </p>
      )}
    </div>
  );
}

/** An error line under a control or a group of controls. Renders nothing without a message. */
export function FieldError({ id, children }: { id?: string; children?: string }) {
  if (!children) return null;
  return (
    <p id={id} role="alert" className="flex gap-1.5 text-danger text-sm">
      <CircleAlert aria-hidden className="mt-1 size-3.5 shrink-0" />
      {children}
    </p>
  );
}
