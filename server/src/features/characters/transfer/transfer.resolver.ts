import { Arg, Ctx, Extensions, FieldResolver, Resolver, Root } from 'type-graphql';
import { Any } from 'typeorm';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { respond } from '../../../platform/graphql/payload';
import { perOperation, rowLoader } from '../../../platform/loaders';
import { CharacterIdArg, CharacterMutation } from '../character-mutation';
import { Character, type CharacterPayload } from '../character.type';
import { PortraitEntity } from '../sheet/portrait.entity';
import { formatCharacterFile } from './character-file';
import { duplicateCharacter, importCharacter } from './transfer-character';

const loadPortrait = rowLoader((manager, ids) => manager.findBy(PortraitEntity, { id: Any(ids) }));

/** A query can ask for one file under many aliases, so each file is built only once. */
const filesBuiltBy = perOperation(() => new Map<string, string>());

@Resolver(() => Character)
export class CharacterTransferResolver {
  @Auth('ADMIN', { orOwner: true })
  @Extensions({ cost: 200 })
  @FieldResolver(() => String, {
    nullable: true,
    description: "The whole sheet as a versioned file. An admin's copy has no notes.",
  })
  async exportJson(
    @Ctx() context: SignedInContext,
    @Root() { stored }: Character,
  ): Promise<string> {
    const picture = stored.portraitId ? await loadPortrait(context, stored.portraitId) : null;
    const withNotes = stored.ownerId === context.viewer.id;
    const files = await filesBuiltBy(context);
    const key = `${stored.id} ${withNotes}`;
    const file = files.get(key) ?? formatCharacterFile(stored, picture, { withNotes });
    files.set(key, file);
    return file;
  }

  @CharacterMutation("Makes a character of the caller's, independent of the original.")
  importCharacter(
    @Ctx() context: SignedInContext,
    @Arg('json', () => String, { description: 'The text that exportJson gives.' }) json: string,
  ): Promise<CharacterPayload> {
    return respond(context, 'character', importCharacter(context, json));
  }

  @CharacterMutation("Copies one of the caller's characters, without its history and seats.")
  duplicateCharacter(
    @Ctx() context: SignedInContext,
    @CharacterIdArg() id: string,
  ): Promise<CharacterPayload> {
    return respond(context, 'character', duplicateCharacter(context, id));
  }
}
