import type { Feature } from '../../platform/feature';
import { BackupPermitEntity } from './backup-permit.entity';
import { BackupsResolver } from './backups.resolver';

export const backupsFeature: Feature = {
  name: 'backups',
  publicFiles: ['backup-permits'],
  entities: [BackupPermitEntity],
  resolvers: [new BackupsResolver()],
  personalData: [
    {
      entity: BackupPermitEntity,
      export: { exempt: 'It lasts a minute, and says only that a password was given.' },
      erase: 'cascade',
    },
  ],
};
