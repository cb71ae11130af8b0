import type { ReactNode } from 'react';
import { CatalogEditor } from '../../features/catalog/editor/catalog-editor';
import { itemKind } from '../../features/catalog/items/item-kind';

export default function ItemsPage(): ReactNode {
  return <CatalogEditor kind={itemKind} />;
}
