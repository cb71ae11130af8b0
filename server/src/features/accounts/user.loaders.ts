import { Any, IsNull, Not } from 'typeorm';
import { DEFAULT_LANGUAGE } from '../../../../rules/languages';
import type { Context } from '../../platform/context';
import { defineLoader, rowLoader } from '../../platform/loaders';
import { translator, type Translate } from '../../platform/translations';
import { IdentityEntity } from './identity.entity';
import { UserEntity } from './user.entity';

export const loadUser = rowLoader((manager, ids) => manager.findBy(UserEntity, { id: Any(ids) }));

/** Translates into the language of the viewer's account, or the default one for a visitor. */
export async function loadTranslator(context: Context): Promise<Translate> {
  const user = context.viewer && (await loadUser(context, context.viewer.id));
  return translator(user?.language ?? DEFAULT_LANGUAGE);
}

export const loadHasGoogle = defineLoader(async (manager, ids) => {
  const identities = await manager.findBy(IdentityEntity, { userId: Any(ids) });
  return ids.map((id) => identities.some(({ userId }) => userId === id));
});

export const loadHasPassword = defineLoader(async (manager, ids) => {
  const rows = await manager.find(UserEntity, {
    select: { id: true },
    where: { id: Any(ids), passwordHash: Not(IsNull()) },
  });
  return ids.map((id) => rows.some((row) => row.id === id));
});
