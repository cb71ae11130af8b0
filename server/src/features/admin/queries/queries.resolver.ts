import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Args, Ctx, Extensions, Info, Query, Resolver } from 'type-graphql';
import {
  columnsOf,
  DEFAULT_ORDER,
  SUBJECTS,
  SUMMARY_LIMITS,
  TYPE_NAMES,
  type Period,
  type Subject,
} from '../../../../../rules/bulk-queries';
import type { Filter } from '../../../../../rules/query-state';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { PageArgs } from '../../../platform/graphql/connection';
import { defineEnum } from '../../../platform/graphql/enums';
import { isIncluded, named, subfields } from '../../../platform/graphql/subfields';
import type { Page } from '../../../platform/pagination';
import { parseFilter } from './conditions';
import { filterOfGroup } from './group-filter';
import { ROW_TYPES } from './row-types';
import { readPage, type BulkQuery, type Row } from './run-query';
import { parseGrouping, summarize } from './summarize';
import { PeriodEnum, SummaryRow } from './summary.type';

const DirectionEnum = defineEnum<BulkQuery['direction']>(
  'OrderDirection',
  'Which end comes first.',
  {
    ASC: 'The least, the earliest, or A.',
    DESC: 'The greatest, the latest, or Z.',
  },
);

function columnsSelectedBy(subject: Subject, info: GraphQLResolveInfo): string[] {
  const fields = subfields(info, named(subfields(info, info.fieldNodes), 'nodes'));
  const names = columnsOf(subject).map(({ name }) => name);
  return names.filter((name) => named(fields, name).length > 0);
}

function resolverOf(subject: Subject): object {
  const types = ROW_TYPES[subject];
  const typeName = TYPE_NAMES[subject];

  @Resolver()
  class RowsResolver {
    @Auth('ADMIN')
    @Query(() => types.connection, {
      name: `query${typeName}s`,
      nullable: true,
      description: `A bulk query: one flat row for each ${typeName}.`,
    })
    rows(
      @Ctx() { db }: SignedInContext,
      @Info() info: GraphQLResolveInfo,
      @Arg('filter', () => types.filter, { nullable: true, description: 'Which rows.' })
      filter: Filter | null | undefined,
      @Arg('orderBy', () => types.column, {
        defaultValue: DEFAULT_ORDER.orderBy,
        description: 'What to order by. An empty value is the least, and ties go by id.',
      })
      orderBy: string,
      @Arg('direction', () => DirectionEnum, {
        defaultValue: DEFAULT_ORDER.direction,
        description: 'Which way.',
      })
      direction: BulkQuery['direction'],
      @Args(() => PageArgs) page: PageArgs,
    ): Promise<Page<Row>> {
      const columns = columnsSelectedBy(subject, info);
      const query = { ...parseFilter(subject, filter), columns, orderBy, direction };
      return readPage(db.manager, query, page);
    }

    @Auth('ADMIN')
    @Extensions({ maxLength: SUMMARY_LIMITS.groups })
    @Query(() => [SummaryRow], {
      name: `summarize${typeName}s`,
      nullable: true,
      description: `Counts the rows of query${typeName}s in groups; at most ${SUMMARY_LIMITS.groups}.`,
    })
    async summary(
      @Ctx() { db }: SignedInContext,
      @Info() info: GraphQLResolveInfo,
      @Arg('groupBy', () => [types.column], { description: 'One or two columns.' })
      groupBy: string[],
      @Arg('filter', () => types.filter, { nullable: true, description: 'Which rows.' })
      filter: Filter | null | undefined,
      @Arg('period', () => PeriodEnum, {
        nullable: true,
        defaultValue: 'MONTH',
        description: 'How dates are grouped.',
      })
      period: Period | null,
      @Arg('timeZone', () => String, {
        nullable: true,
        description: 'The IANA zone in which periods begin; UTC unless given.',
      })
      timeZone: string | null | undefined,
    ): Promise<SummaryRow[]> {
      const countsPeople = named(subfields(info, info.fieldNodes), 'peopleCount').some((field) =>
        isIncluded(info, field),
      );
      const grouping = parseGrouping(subject, { groupBy, period, timeZone }, countsPeople);
      const groups = await summarize(db.manager, parseFilter(subject, filter), grouping);
      return groups.map((group) => ({
        ...group,
        filter: JSON.stringify(filterOfGroup(filter ?? {}, grouping, group)),
      }));
    }
  }
  return new RowsResolver();
}

export const bulkQueryResolvers = SUBJECTS.map(resolverOf);
