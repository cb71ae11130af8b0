import type { ReactNode } from 'react';
import { CatalogEditor } from '../../features/catalog/editor/catalog-editor';
import { skillKind } from '../../features/catalog/skills/skill-kind';

export default function SkillsPage(): ReactNode {
  return <CatalogEditor kind={skillKind} />;
}
