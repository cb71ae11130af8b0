import type { ReactNode } from 'react';
import { CatalogEditor } from '../../features/admin/catalog/catalog-editor';
import { skillKind } from '../../features/admin/catalog/kinds/skill-kind';

export default function SkillsPage(): ReactNode {
  return <CatalogEditor kind={skillKind} />;
}
