import { Any } from 'typeorm';
import { rowLoader } from '../../platform/loaders';
import { UserEntity } from './user.entity';

export const loadUser = rowLoader((manager, ids) => manager.findBy(UserEntity, { id: Any(ids) }));
