import { CAMPAIGN_ROLES } from '../../../../../rules/access/campaign-roles';
import type { SignedInContext } from '../../../platform/context';
import { rowLoader } from '../../../platform/loaders';
import { loadUser } from '../../accounts/user.loaders';
import type { CampaignWithMembers } from '../../game-sessions/records/campaigns';
import type { CampaignMember, MemberCharacter } from './member.type';

/** This reads no whole sheets, of which a hundred could be large. */
const loadMemberCharacter = rowLoader((manager, ids) =>
  manager.query<MemberCharacter[]>(
    `SELECT id, name, level, origin #>> '{characterClass,name}' AS "className",
       origin #>> '{characterClass,emblem}' AS emblem FROM characters WHERE id = ANY($1)`,
    [ids],
  ),
);

/** Lists a campaign's members, with its hosts first. */
export async function readMembers(
  context: SignedInContext,
  campaign: CampaignWithMembers,
): Promise<CampaignMember[]> {
  const byRole = CAMPAIGN_ROLES.flatMap((role) =>
    campaign.members
      .filter(({ standing }) => standing === role)
      .map((member) => ({ ...member, role })),
  );
  const members = await Promise.all(
    byRole.map(async ({ userId, characterId, role }) => {
      const [user, character] = await Promise.all([
        loadUser(context, userId),
        characterId ? loadMemberCharacter(context, characterId) : null,
      ]);
      return user ? [{ user, role, character }] : [];
    }),
  );
  return members.flat();
}
