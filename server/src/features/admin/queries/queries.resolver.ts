import { Arg, Args, Ctx, Query, Resolver } from 'type-graphql';
import {
  columnsOf,
  DEFAULT_ORDER,
  SUBJECTS,
  type Subject,
} from '../../../../../rules/bulk-queries';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { PageArgs } from '../../../platform/graphql/connection';
import { defineEnum } from '../../../platform/graphql/enums';
import type { Page } from '../../../platform/pagination';
import { parseInput } from '../../../platform/validation';
import { filterSchema } from './conditions';
import { ROW_TYPES } from './row-types';
import { readPage, type BulkQuery, type Row } from './run-query';
import { SOURCES } from './sources';

const DirectionEnum = defineEnum<BulkQuery['direction']>(
  'OrderDirection',
  'Which end comes first.',
  {
    ASC: 'The least, the earliest, or A.',
    DESC: 'The greatest, the latest, or Z.',
  },
);

function resolverOf(subject: Subject): object {
  const types = ROW_TYPES[subject];
  const { typeName } = SOURCES[subject];
  const columns = columnsOf(subject).map(([name]) => name);
  const schema = filterSchema(subject);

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
      @Arg('filter', () => types.filter, { nullable: true, description: 'Which rows.' })
      filter: object | null | undefined,
      @Arg('orderBy', () => types.column, {
        defaultValue: DEFAULT_ORDER.orderBy,
        description: 'What to order by. Ties go by id.',
      })
      orderBy: string,
      @Arg('direction', () => DirectionEnum, {
        defaultValue: DEFAULT_ORDER.direction,
        description: 'Which way.',
      })
      direction: BulkQuery['direction'],
      @Args(() => PageArgs) page: PageArgs,
    ): Promise<Page<Row>> {
      const conditions = parseInput(schema, filter ?? {});
      return readPage(db.manager, { subject, conditions, columns, orderBy, direction }, page);
    }
  }
  return new RowsResolver();
}

export const bulkQueryResolvers = SUBJECTS.map(resolverOf);
