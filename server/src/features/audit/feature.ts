import type { Feature } from '../../platform/feature';
import { AuditEntryEntity } from './audit-entry.entity';
import { AuditResolver } from './audit.resolver';
import { auditPersonalData } from './personal-data';

export const auditFeature: Feature = {
  name: 'audit',
  publicFiles: ['audit-entry.entity', 'audit-log', 'audit.type', 'change.type', 'record-change'],
  entities: [AuditEntryEntity],
  resolvers: [new AuditResolver()],
  personalData: auditPersonalData,
};
