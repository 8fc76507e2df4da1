import { Autosave, type AutosaveView, RETRY_MS } from './autosave.ts';
import { type DeviceCopies, deviceCopies, type FoundCopy, workName } from './device-copies.ts';
import type { AutosaveKind, WorkKey } from './kind.ts';
import { isOpen } from './open-work.ts';

export type AnyKind = AutosaveKind<WorkKey, unknown>;

/** Each kind that has a server, by name. Loaded only when the device holds work of that kind. */
export type KindLoaders = Record<string, () => Promise<AnyKind>>;

/** An open page writes its copy again at every retry, so one that is older than this has been left. */
const LEFT_AFTER_MS = RETRY_MS + 1000;
/** Work that needs its writer is tried again now and then, since it may have been handed in meanwhile. */
const STUCK_RETRY_MS = 60_000;

export interface SentWork {
  copy: FoundCopy;
  kind: AnyKind;
  view: AutosaveView<unknown>;
}

/** Gives the function that sends one user's work that no open page is sending, and tells how each piece went. */
export function unsentSender(userId: number, kinds: KindLoaders, device: DeviceCopies = deviceCopies) {
  const stuckSince = new Map<string, number>();
  const isDue = (copy: FoundCopy) =>
    Math.abs(Date.now() - copy.writtenAt) > LEFT_AFTER_MS &&
    Date.now() - (stuckSince.get(copy.name) ?? 0) > STUCK_RETRY_MS &&
    !isOpen(workName(copy));

  return async (): Promise<SentWork[]> => {
    const sent: SentWork[] = [];
    for (const copy of device.allOf(userId).filter(isDue)) {
      const kind = await kinds[copy.kind]?.().catch(() => undefined);
      if (!kind || !isDue(copy)) continue;
      const autosave = new Autosave(kind, copy.key, copy.base, device.placeOf(copy));
      await autosave.flush();
      const view = autosave.getView();
      if (view.status === 'conflict' || view.status === 'failed') stuckSince.set(copy.name, Date.now());
      sent.push({ copy, kind, view });
    }
    return sent;
  };
}
