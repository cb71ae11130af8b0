import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';
import { preloadable } from '../preloadable';

export interface PageHandle {
  preload: () => Promise<void>;
}

export function page(path: string, load: () => Promise<{ default: ComponentType }>): RouteObject {
  const Page = preloadable(load);
  const handle: PageHandle = { preload: Page.preload };
  return { path, Component: Page, handle };
}
