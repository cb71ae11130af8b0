import { Any, IsNull, Not } from 'typeorm';
import { defineLoader, rowLoader } from '../../platform/loaders';
import { UserEntity } from './user.entity';

export const loadUser = rowLoader((manager, ids) => manager.findBy(UserEntity, { id: Any(ids) }));

export const loadHasPassword = defineLoader(async (manager, ids) => {
  const rows = await manager.find(UserEntity, {
    select: { id: true },
    where: { id: Any(ids), passwordHash: Not(IsNull()) },
  });
  return ids.map((id) => rows.some((row) => row.id === id));
});
