import { type ComponentType, lazy } from 'react';

/** For a part of a page that is no use without a signal: it is left out if its script can't be fetched. */
export function ifOnline(load: () => Promise<ComponentType>): ComponentType {
  return lazy<ComponentType>(() =>
    load().then(
      (loaded) => ({ default: loaded }),
      () => ({ default: () => null }),
    ),
  );
}
