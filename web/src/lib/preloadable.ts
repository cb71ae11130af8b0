import { createElement, lazy, useState, type ComponentType, type ReactNode } from 'react';

export interface Preloadable<Props> {
  (props: Props): ReactNode;
  /** A failure is left for the component to meet when it is drawn, where it is explained. */
  preload: () => Promise<void>;
}

/** Like React's `lazy`, but once preloaded it does not suspend, which takes a third of a second. */
export function preloadable<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): Preloadable<Props> {
  let Loaded = lazy(load) as ComponentType<Props>;

  function Component(props: Props): ReactNode {
    // The choice is kept, because another component would lose its state.
    const [Chosen] = useState(() => Loaded);
    return createElement(Chosen, props);
  }

  async function preload(): Promise<void> {
    const loaded = await load().catch(() => undefined);
    if (loaded) Loaded = loaded.default;
  }

  return Object.assign(Component, { preload });
}
