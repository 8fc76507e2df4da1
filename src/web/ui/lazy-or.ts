import { type ComponentType, lazy } from 'react';

/** `lazy` alone throws if the script cannot be fetched, which takes down the page and what was typed on it. */
export const lazyOr = <Props>(load: () => Promise<ComponentType<Props>>, NotLoaded: ComponentType<NoInfer<Props>>) =>
  lazy<ComponentType<Props>>(async () => ({ default: await load().catch(() => NotLoaded) }));
