import type { ReactNode } from 'react';
import { subclassKind } from '../../features/catalog/classes/subclass-kind';
import { CatalogEditor } from '../../features/catalog/editor/catalog-editor';

export default function SubclassesPage(): ReactNode {
  return <CatalogEditor kind={subclassKind} />;
}
