/** Parts two ways of logging in. */
export function OrDivider() {
  return (
    <p className="my-6 flex items-center gap-3 text-ink-muted text-xs before:flex-1 before:border-t after:flex-1 after:border-t">
      또는
    </p>
  );
}
