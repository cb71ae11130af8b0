import { GraphQLDateTime } from 'graphql-scalars';
import { Arg, Ctx, Query, Resolver } from 'type-graphql';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { readReport } from './report';
import { PeriodReport } from './report.type';

@Resolver()
export class ReportResolver {
  @Auth('ADMIN')
  @Query(() => PeriodReport, {
    nullable: true,
    description: 'Members, players, sessions and classes in a period.',
  })
  periodReport(
    @Ctx() { db }: SignedInContext,
    @Arg('from', () => GraphQLDateTime, { description: 'Its first instant.' }) from: Date,
    @Arg('before', () => GraphQLDateTime, { description: 'The first instant after it.' })
    before: Date,
  ): Promise<PeriodReport> {
    return readReport(db.manager, { from, before });
  }
}
