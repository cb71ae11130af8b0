import { Ctx, Query, Resolver } from 'type-graphql';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { readOverview } from './overview';
import { AdminOverview } from './overview.type';

@Resolver()
export class OverviewResolver {
  @Auth('ADMIN')
  @Query(() => AdminOverview, { nullable: true, description: 'Totals and recent activity.' })
  adminOverview(@Ctx() { db }: SignedInContext): Promise<AdminOverview> {
    return readOverview(db.manager);
  }
}
