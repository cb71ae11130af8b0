import type { ReactNode } from 'react';
import { CatalogEditor } from '../../features/admin/catalog/catalog-editor';
import { subclassKind } from '../../features/admin/catalog/kinds/subclass-kind';

export default function SubclassesPage(): ReactNode {
  return <CatalogEditor kind={subclassKind} />;
}
