import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, MouseEvent } from 'react';
import { Link } from 'react-router';
import { Spinner } from './spinner.tsx';
import { useRepeatGuard } from './use-repeat-guard.ts';

const BASE =
  'inline-flex shrink-0 select-none items-center justify-center whitespace-nowrap rounded-lg border font-medium transition-colors disabled:opacity-45 aria-disabled:cursor-progress';

const VARIANTS = {
  primary: 'border-transparent bg-accent text-white not-disabled:hover:bg-accent-strong',
  secondary: 'border-line-strong bg-surface text-ink shadow-card not-disabled:hover:bg-paper',
  ghost: 'border-transparent text-ink-soft not-disabled:hover:bg-ink/5 not-disabled:hover:text-ink',
  danger: 'border-transparent bg-danger text-white not-disabled:hover:brightness-90',
  'danger-ghost': 'border-transparent text-danger not-disabled:hover:bg-danger-soft',
};

const SIZES = { sm: 'h-8 gap-1.5 px-3 text-sm', md: 'h-10 gap-2 px-4 text-sm', lg: 'h-12 gap-2 px-6 text-base' };
const SQUARES = { sm: 'size-8', md: 'size-10', lg: 'size-12' };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
}

type ButtonProps = ComponentProps<'button'> & Look & { loading?: boolean };

/** A button's classes, for an element that must be something else, such as a download link. */
export const buttonClass = ({ variant = 'primary', size = 'md' }: Look = {}) =>
  clsx(BASE, VARIANTS[variant], SIZES[size]);

/**
 * A button that submits, or that has a `loading` state, sends something. It ignores the second click of a double
 * click, by when a quick request may already be over. While loading it ignores clicks instead of being disabled, which
 * would drop the keyboard focus.
 */
function BareButton({ loading, icon: Icon, onClick, children, ...props }: Omit<ButtonProps, 'variant' | 'size'>) {
  const isRepeat = useRepeatGuard();
  const sends = props.type === 'submit' || loading !== undefined;
  function handleClick(event: MouseEvent<HTMLButtonElement>) {
    if (sends && (loading || event.detail > 1 || isRepeat())) event.preventDefault();
    else onClick?.(event);
  }
  return (
    <button type="button" aria-disabled={loading || undefined} onClick={handleClick} {...props}>
      {loading ? <Spinner /> : Icon && <Icon aria-hidden size="1.15em" className="shrink-0" />}
      {children}
    </button>
  );
}

/** Primary by default, and `type="button"` unless told otherwise. */
export function Button({ variant, size, className, ...props }: ButtonProps) {
  return <BareButton className={clsx(buttonClass({ variant, size }), className)} {...props} />;
}

/** A router link that looks like a button. */
export function ButtonLink({
  variant,
  size,
  icon: Icon,
  className,
  children,
  ...props
}: ComponentProps<typeof Link> & Look) {
  return (
    <Link className={clsx(buttonClass({ variant, size }), className)} {...props}>
      {Icon && <Icon aria-hidden size="1.15em" className="shrink-0" />}
      {children}
    </Link>
  );
}

/** A square button with only an icon; `label` is its accessible name and its tooltip. */
export function IconButton({
  label,
  variant = 'ghost',
  size = 'md',
  className,
  ...props
}: ButtonProps & { label: string; icon: LucideIcon }) {
  return (
    <BareButton
      aria-label={label}
      title={label}
      className={clsx(BASE, VARIANTS[variant], SQUARES[size], className)}
      {...props}
    />
  );
}
