import type { PersonalData } from '../../platform/personal-data/personal-data';
import { IS_HOSTED_BY_USER } from '../game-sessions/personal-data/personal-data';
import { InvitationLinkEntity } from './invitation-link.entity';

export const invitationsPersonalData: PersonalData[] = [
  {
    entity: InvitationLinkEntity,
    export: { exempt: "It holds secrets, and other people's addresses." },
    // Both the links that they made go, and those that were made for their address.
    async erase(transaction, user) {
      await transaction.query(
        `DELETE FROM invitation_links WHERE ${IS_HOSTED_BY_USER} OR email = $2`,
        [user.id, user.email],
      );
    },
  },
];
