import { Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import { Background } from './background.type';
import { loadGameData } from './catalog.loaders';
import { CharacterClass } from './class.type';
import { Item } from './item.type';
import { Skill } from './skill.type';

@Resolver()
export class CatalogResolver {
  @Auth('PUBLIC')
  @Query(() => [CharacterClass], { description: 'Every class, by name.' })
  classes(@Ctx() context: Context): Promise<CharacterClass[]> {
    return loadGameData(context, 'classes');
  }

  @Auth('PUBLIC')
  @Query(() => [Background], { description: 'Every background.' })
  backgrounds(@Ctx() context: Context): Promise<Background[]> {
    return loadGameData(context, 'backgrounds');
  }

  @Auth('PUBLIC')
  @Query(() => [Item], { description: 'Every item, by name.' })
  items(@Ctx() context: Context): Promise<Item[]> {
    return loadGameData(context, 'items');
  }

  @Auth('PUBLIC')
  @Query(() => [Skill], { description: 'Every skill.' })
  skills(@Ctx() context: Context): Promise<Skill[]> {
    return loadGameData(context, 'skills');
  }
}
