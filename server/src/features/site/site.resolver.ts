import { Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import { readSite } from './read-site';
import { Site } from './site.type';

@Resolver()
export class SiteResolver {
  @Auth('PUBLIC')
  @Query(() => Site, { description: "This installation's links, credits and events." })
  site(@Ctx() context: Context): Promise<Site> {
    return readSite(context);
  }
}
