import { Arg, ArgsType, Field, Int, ObjectType, Root, type ClassType } from 'type-graphql';
import { DEFAULT_PAGE_SIZE, type Page, type PageRequest } from '../pagination';
import { invalid } from '../refusal';
import { LIMITS } from './limits';

@ArgsType()
export class PageArgs implements PageRequest {
  @Field(() => Int, {
    nullable: true,
    defaultValue: DEFAULT_PAGE_SIZE,
    description: `How many to return, at most ${LIMITS.pageSize}.`,
  })
  first?: number | null;

  @Field(() => String, { nullable: true, description: "The previous page's endCursor." })
  after?: string | null;
}

@ObjectType({ description: 'Where a page ends.' })
export class PageInfo {
  @Field(() => Boolean, { description: 'Whether more follow.' })
  hasNextPage!: boolean;

  @Field(() => String, { nullable: true, description: 'Pass as `after` to get the next page.' })
  endCursor!: string | null;
}

/** The base of a connection type. Its resolvers return a `Page`. */
export function ConnectionOf(nodeType: abstract new () => object): ClassType {
  @ObjectType()
  class Connection {
    @Field(() => [nodeType], { description: 'The rows of this page.' })
    nodes!: unknown[];

    @Field(() => PageInfo, { description: 'How to get the next page.' })
    pageInfo!: PageInfo;

    @Field(() => Int, { description: 'How many rows match, on all pages.' })
    async totalCount(
      @Root() page: Page<unknown>,
      @Arg('upTo', () => Int, {
        nullable: true,
        description: 'Stops counting at this number, which is much quicker on a large site.',
      })
      upTo: number | null | undefined,
    ): Promise<number> {
      if (typeof upTo === 'number' && upTo < 1) throw invalid('upTo', 'invalid');
      return Math.min(await page.count(upTo ?? undefined), upTo ?? Infinity);
    }
  }
  return Connection;
}
