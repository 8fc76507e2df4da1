import { clsx } from 'clsx';
import { type ComponentProps, type ReactNode, useId } from 'react';

type ChoiceProps = Omit<ComponentProps<'input'>, 'type'> & { label: ReactNode; hint?: ReactNode };

function Choice({ label, hint, className, ...props }: ChoiceProps & { type: 'checkbox' | 'radio' }) {
  const id = useId();
  return (
    <label
      className={clsx(
        'flex cursor-pointer items-start gap-2.5 has-disabled:cursor-default has-disabled:text-ink-muted',
        className,
      )}
    >
      <input
        aria-labelledby={`${id}-label`}
        aria-describedby={hint ? `${id}-hint` : undefined}
        className="mt-[3px] size-[18px] shrink-0 accent-accent"
        {...props}
      />
      <span className="min-w-0 flex-1">
        <span id={`${id}-label`}>{label}</span>
        {hint && (
          <span id={`${id}-hint`} className="block text-ink-muted text-sm">
            {hint}
          </span>
        )}
      </span>
    </label>
  );
}

/** A native checkbox with its label; takes `register(...)`, or `checked` and `onChange`. */
export const Checkbox = (props: ChoiceProps) => <Choice type="checkbox" {...props} />;

type RadioGroupProps = Omit<ComponentProps<'input'>, 'type' | 'value' | 'defaultValue'> & {
  label: string;
  options: readonly { value: string; label: ReactNode; hint?: ReactNode }[];
  value?: string;
};

/** Radio buttons with a hint under each; takes `register(...)`, or `value` and `onChange`. */
export function RadioGroup({ label, options, value, className, ...props }: RadioGroupProps) {
  const name = useId();
  return (
    <fieldset className={clsx('min-w-0', className)}>
      <legend className="mb-1.5 font-medium text-sm">{label}</legend>
      <div className="grid gap-2">
        {options.map((option) => (
          <Choice
            key={option.value}
            type="radio"
            name={name}
            checked={value === undefined ? undefined : value === option.value}
            className="rounded-lg border border-line-strong bg-surface px-3.5 py-2.5 has-checked:border-accent has-checked:bg-accent-soft/50"
            {...option}
            {...props}
          />
        ))}
      </div>
    </fieldset>
  );
}
