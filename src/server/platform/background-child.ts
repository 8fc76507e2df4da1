import { getPriority, setPriority } from 'node:os';

/** Windows sends SIGHUP when the console is closed, and SIGBREAK for Ctrl+Break. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const;

/** Makes this process yield to the server, and live exactly as long as its parent wants it. */
export function runInBackground(priority: number): void {
  // The channel closes however the parent ends, even by kill -9.
  process.on('disconnect', () => process.exit(1));
  // It may have closed while this process was still loading.
  if (!process.connected) process.exit(1);
  // A terminal or a service manager signals the whole group, while the parent is still finishing its work.
  for (const signal of STOP_SIGNALS) process.on(signal, () => {});
  try {
    setPriority(Math.max(priority, getPriority()));
  } catch {
    // Some sandboxes forbid it, and the work matters more.
  }
}
