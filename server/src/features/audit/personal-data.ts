import type { PersonalData } from '../../platform/personal-data/personal-data';
import { AuditEntryEntity } from './audit-entry.entity';

export const auditPersonalData: PersonalData[] = [
  {
    entity: AuditEntryEntity,
    export: { exempt: "It is the admins' record of their own work, and describes other people." },
    // Entries about the user lose their name. Entries that they made as an admin keep it.
    async erase(transaction, user) {
      await transaction.update(AuditEntryEntity, { recordId: user.id }, { recordName: null });
      await transaction.update(
        AuditEntryEntity,
        { memberId: user.id, kind: 'CHARACTER' },
        { recordName: null, before: {}, after: {} },
      );
      await transaction.update(AuditEntryEntity, { memberId: user.id }, { memberId: null });
    },
  },
];
