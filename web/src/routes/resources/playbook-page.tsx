import type { ReactNode } from 'react';
import { Playbook } from '../../features/catalog/playbook/playbook';
import { ResourcePage } from '../../features/resources/resource-page';

export default function PlaybookPage(): ReactNode {
  return (
    <ResourcePage resource="playbook">
      <Playbook />
    </ResourcePage>
  );
}
