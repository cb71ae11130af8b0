import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { SignedInContext } from '../../../platform/context';
import { loadUser } from '../../accounts/user.loaders';
import type { AuditEntryEntity } from '../../audit/audit-entry.entity';
import { AuditEntry } from '../../audit/audit.type';

async function addressOf(context: SignedInContext, id: string | null): Promise<string | null> {
  return (id && (await loadUser(context, id))?.email) ?? null;
}

/** Display names can repeat, so the audit log also gives addresses. */
@Resolver(() => AuditEntry)
export class AuditAddressesResolver {
  @FieldResolver(() => String, {
    nullable: true,
    description: "The admin's present address; null for the operator and a deleted account.",
  })
  adminEmail(
    @Ctx() context: SignedInContext,
    @Root() entry: AuditEntryEntity,
  ): Promise<string | null> {
    return addressOf(context, entry.adminId);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'The present address of the account that was changed, if the record is one.',
  })
  recordEmail(
    @Ctx() context: SignedInContext,
    @Root() entry: AuditEntryEntity,
  ): Promise<string | null> {
    return addressOf(context, entry.recordId);
  }
}
