import { getPriority, setPriority } from 'node:os';

/** Makes this process yield to the server, and live exactly as long as its parent wants it. */
export function runInBackground(priority: number): void {
  // The channel closes however the parent ends, even by kill -9.
  process.on('disconnect', () => process.exit(1));
  // It may have closed while this process was still loading.
  if (!process.connected) process.exit(1);
  // A terminal or a service manager signals the whole group, while the parent is still finishing its work.
  process.on('SIGINT', () => {}).on('SIGTERM', () => {});
  try {
    setPriority(Math.max(priority, getPriority()));
  } catch {
    // Some sandboxes forbid it, and the work matters more.
  }
}
