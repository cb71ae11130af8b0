import type { ReactNode } from 'react';
import { classKind } from '../../features/catalog/classes/class-kind';
import { CatalogEditor } from '../../features/catalog/editor/catalog-editor';

export default function ClassesPage(): ReactNode {
  return <CatalogEditor kind={classKind} />;
}
