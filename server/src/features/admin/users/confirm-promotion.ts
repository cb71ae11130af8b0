import { Arg } from 'type-graphql';
import type { Role } from '../../../../../rules/access/roles';
import type { SignedInContext } from '../../../platform/context';
import { confirmIdentity, hasJustSignedIn } from '../../accounts/check-password';

export function PromotionPasswordArg(): ReturnType<typeof Arg> {
  return Arg('currentPassword', () => String, {
    nullable: true,
    description:
      'Your own password, to make an admin. An API token, or a sign-in of the last 10 minutes, needs none.',
  });
}

/**
 * Asks for the password before making an admin. An admin can download everyone's data, so an
 * unattended browser must not be enough. API tokens and recent sign-ins are exempt, because the
 * password was needed to get them.
 */
export async function confirmPromotion(
  context: SignedInContext,
  role: Role,
  currentPassword: string | null | undefined,
): Promise<void> {
  if (role !== 'ADMIN' || context.viewer.token) return;
  if (!currentPassword && (await hasJustSignedIn(context))) return;
  await confirmIdentity(context, currentPassword);
}
