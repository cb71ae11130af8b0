import { Arg, Args, Ctx, Query, Resolver } from 'type-graphql';
import type { SignedInContext } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import { PageArgs } from '../../platform/graphql/connection';
import type { Page } from '../../platform/pagination';
import type { AuditEntryEntity } from './audit-entry.entity';
import { AuditEntryConnection, AuditFilter } from './audit.type';
import { listAuditEntries } from './list-audit-entries';

@Resolver()
export class AuditResolver {
  @Auth('ADMIN')
  @Query(() => AuditEntryConnection, {
    nullable: true,
    description: 'Every change that admins have made, the latest first.',
  })
  auditLog(
    @Ctx() { db }: SignedInContext,
    @Arg('filter', () => AuditFilter, { nullable: true, description: 'Which entries.' })
    filter: AuditFilter | null | undefined,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<AuditEntryEntity>> {
    return listAuditEntries(db.manager, filter ?? {}, page);
  }
}
