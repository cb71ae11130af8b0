import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import { PageArgs } from '../../platform/graphql/connection';
import type { Page } from '../../platform/pagination';
import { User } from '../accounts/user.type';
import { CharacterConnection, type Character } from './character.type';
import { listCharactersOf } from './find-characters';

@Resolver(() => User)
export class UserCharactersResolver {
  @Auth('ADMIN', { orOwner: true })
  @FieldResolver(() => CharacterConnection, {
    nullable: true,
    description: "The user's characters, oldest first.",
  })
  characters(
    @Ctx() context: Context,
    @Root() user: User,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<Character>> {
    return listCharactersOf(context, user.id, page);
  }
}
