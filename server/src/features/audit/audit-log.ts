import type { EntityManager } from 'typeorm';
import type { Viewer } from '../../platform/viewer';
import type { RecordChange } from './record-change';

/**
 * Writes changes to the audit log. Every use of an admin's powers calls this in its transaction.
 * `viewer` is null for the operator at the command line.
 */
export async function writeAuditLog(
  { viewer, actsForMemberId }: { viewer: Viewer | null; actsForMemberId?: string },
  transaction: EntityManager,
  changes: RecordChange[],
): Promise<void> {
  if (changes.length === 0) return;
  await transaction.query(
    `INSERT INTO audit_entries
       (admin_id, admin_name, token_name, member_id, kind, record_id, record_name, before, after)
     SELECT $1::uuid, (SELECT display_name FROM users WHERE id = $1::uuid), $3::text, $4::uuid, change.*
     FROM json_to_recordset($2::text::json)
       AS change (kind text, "recordId" uuid, "recordName" text, before json, after json)`,
    [
      viewer?.id ?? null,
      JSON.stringify(changes),
      viewer?.token?.name ?? null,
      actsForMemberId ?? null,
    ],
  );
}
