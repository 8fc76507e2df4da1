import { forgetUnusedPaperImages } from '../papers/unused-images.ts';
import type { Context } from '../platform/context.ts';
import { repeat } from '../platform/repeat.ts';

const SWEEP_INTERVAL_MS = 10 * 60_000;

export async function sweepImages({ db, images, now }: Context): Promise<void> {
  await forgetUnusedPaperImages(db, now());
  await images.sweep();
}

export const startImageSweep = (ctx: Context) =>
  repeat(SWEEP_INTERVAL_MS, () =>
    sweepImages(ctx).catch((err) => ctx.log.error({ err }, 'unused images could not be erased')),
  );
