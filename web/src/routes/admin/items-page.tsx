import type { ReactNode } from 'react';
import { CatalogEditor } from '../../features/admin/catalog/catalog-editor';
import { itemKind } from '../../features/admin/catalog/kinds/item-kind';

export default function ItemsPage(): ReactNode {
  return <CatalogEditor kind={itemKind} />;
}
