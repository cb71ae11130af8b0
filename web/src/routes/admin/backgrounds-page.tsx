import type { ReactNode } from 'react';
import { CatalogEditor } from '../../features/admin/catalog/catalog-editor';
import { backgroundKind } from '../../features/admin/catalog/kinds/background-kind';

export default function BackgroundsPage(): ReactNode {
  return <CatalogEditor kind={backgroundKind} />;
}
