import type { ReactNode } from 'react';
import { CatalogEditor } from '../../features/admin/catalog/catalog-editor';
import { classKind } from '../../features/admin/catalog/kinds/class-kind';

export default function ClassesPage(): ReactNode {
  return <CatalogEditor kind={classKind} />;
}
