import { Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import { Background } from './background.type';
import { loadBackgrounds, loadClasses, loadItems, loadSkills } from './catalog.loaders';
import { CharacterClass } from './class.type';
import { Item } from './item.type';
import { Skill } from './skill.type';

@Resolver()
export class CatalogResolver {
  @Auth('PUBLIC')
  @Query(() => [CharacterClass], { description: 'Every class, by name.' })
  classes(@Ctx() context: Context): Promise<CharacterClass[]> {
    return loadClasses(context);
  }

  @Auth('PUBLIC')
  @Query(() => [Background], { description: 'Every background.' })
  backgrounds(@Ctx() context: Context): Promise<Background[]> {
    return loadBackgrounds(context);
  }

  @Auth('PUBLIC')
  @Query(() => [Item], { description: 'Every item, by name.' })
  items(@Ctx() context: Context): Promise<Item[]> {
    return loadItems(context);
  }

  @Auth('PUBLIC')
  @Query(() => [Skill], { description: 'Every skill.' })
  skills(@Ctx() context: Context): Promise<Skill[]> {
    return loadSkills(context);
  }
}
