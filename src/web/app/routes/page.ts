import type { ComponentType } from 'react';

/** A route's `lazy`: its component is a named export, fetched when the route is first opened. */
export function page<Name extends string>(load: () => Promise<Record<NoInfer<Name>, ComponentType>>, name: Name) {
  return async () => ({ Component: (await load())[name] });
}
