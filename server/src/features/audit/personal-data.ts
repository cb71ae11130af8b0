import type { PersonalData } from '../../platform/personal-data/personal-data';
import { AuditEntryEntity } from './audit-entry.entity';

export const auditPersonalData: PersonalData[] = [
  {
    entity: AuditEntryEntity,
    export: { exempt: "It is the admins' record of their own work, and describes other people." },
    // What was done to an account loses its name with it. What an admin did keeps theirs.
    async erase(transaction, user) {
      await transaction.update(AuditEntryEntity, { recordId: user.id }, { recordName: null });
    },
  },
];
