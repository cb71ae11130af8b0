import type { EntityManager } from 'typeorm';
import { DomainEvent, type DomainEvents } from '../../platform/events/domain-events';
import type { Viewer } from '../../platform/viewer';

export const RECORD_KINDS = [
  'USER',
  'RESET_LINK',
  'GAME_SESSION',
  'CLASS',
  'SUBCLASS',
  'ITEM',
  'BACKGROUND',
  'SKILL',
  'SITE_SETTINGS',
  'SAVED_QUERY',
  'BACKUP',
] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

/** A record before and after. A null side means that it did not exist. */
export interface RecordChange {
  kind: RecordKind;
  recordId: string | null;
  recordName: string | null;
  before: object | null;
  after: object | null;
}

export interface AdminChanges {
  /** Null for the operator, at the command line. */
  adminId: string | null;
  /** The API token that the admin used, if any. */
  tokenName: string | null;
  changes: RecordChange[];
}

export const adminChanged = new DomainEvent<AdminChanges>('adminChanged');

/** Whatever uses an admin's powers calls this in its transaction, which puts it in the audit log. */
export async function reportAdminChanges(
  { domainEvents, viewer }: { domainEvents: DomainEvents; viewer?: Pick<Viewer, 'id' | 'token'> },
  transaction: EntityManager,
  changes: RecordChange[],
): Promise<void> {
  if (changes.length === 0) return;
  await domainEvents.emit(transaction, adminChanged, {
    adminId: viewer?.id ?? null,
    tokenName: viewer?.token?.name ?? null,
    changes,
  });
}
