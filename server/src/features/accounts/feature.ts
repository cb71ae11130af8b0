import type { Feature } from '../../platform/feature';
import { replayById } from '../../platform/graphql/repeat-rule';
import { jobHandler } from '../../platform/jobs/job-worker';
import { isAdmin } from '../../platform/viewer';
import { accountMail, sendAccountMail } from './account-mail';
import { ApiTokenEntity } from './api-tokens/api-token.entity';
import { ApiTokenResolver } from './api-tokens/api-token.resolver';
import { IdentityEntity } from './identity.entity';
import { LinkTokenEntity } from './link-token.entity';
import { deleteExpiredLinkTokens } from './link-tokens';
import { accountsPersonalData } from './personal-data';
import { AvatarEntity } from './profile/avatar.entity';
import { ProfileResolver } from './profile/profile.resolver';
import { DevicesResolver } from './security/devices.resolver';
import { SecurityResolver } from './security/security.resolver';
import { SignInEntity } from './sign-in.entity';
import { SignInResolver } from './sign-in.resolver';
import { deleteExpiredSignIns } from './sign-ins';
import { UserEntity } from './user.entity';
import { loadUser } from './user.loaders';
import { UserResolver } from './user.resolver';

export const accountsFeature: Feature = {
  name: 'accounts',
  publicFiles: [
    'admins',
    'api-tokens/api-tokens',
    'check-password',
    'credentials',
    'google/google-client',
    'google/sign-in-with-identity',
    'link-tokens',
    'profile/avatars',
    'profile/update-profile',
    'secrets',
    'security/security.inputs',
    'settings.type',
    'sign-in.entity',
    'sign-ins',
    'user-cards',
    'user-rows',
    'user.entity',
    'user.loaders',
    'user.type',
    'viewers',
  ],
  entities: [
    UserEntity,
    SignInEntity,
    LinkTokenEntity,
    AvatarEntity,
    IdentityEntity,
    ApiTokenEntity,
  ],
  resolvers: [
    new SignInResolver(),
    new UserResolver(),
    new ProfileResolver(),
    new SecurityResolver(),
    new DevicesResolver(),
    new ApiTokenResolver(),
  ],
  repeatRules: {
    UserPayload: replayById('user', async (context, id) =>
      id === context.viewer.id || isAdmin(context.viewer) ? loadUser(context, id) : null,
    ),
  },
  jobs: [jobHandler(accountMail, sendAccountMail)],
  upkeep: {
    hourly: [({ db }) => deleteExpiredSignIns(db), ({ db }) => deleteExpiredLinkTokens(db)],
  },
  personalData: accountsPersonalData,
};
