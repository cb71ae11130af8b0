import type { ReactNode } from 'react';
import { backgroundKind } from '../../features/catalog/backgrounds/background-kind';
import { CatalogEditor } from '../../features/catalog/editor/catalog-editor';

export default function BackgroundsPage(): ReactNode {
  return <CatalogEditor kind={backgroundKind} />;
}
