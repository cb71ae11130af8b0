import type { ReactNode } from 'react';
import { AdventureText } from '../../features/resources/adventure/adventure-text';
import { starterAdventure } from '../../features/resources/adventure/starter-adventure';
import { ResourcePage } from '../../features/resources/resource-page';

export default function AdventurePage(): ReactNode {
  return (
    <ResourcePage resource="adventure">
      <AdventureText adventure={starterAdventure} />
    </ResourcePage>
  );
}
