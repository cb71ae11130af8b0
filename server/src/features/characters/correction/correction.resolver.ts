import { Arg, Ctx, InputType, Int, Mutation, Resolver } from 'type-graphql';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { respond } from '../../../platform/graphql/payload';
import { CharacterIdArg } from '../character-mutation';
import { CharacterPayload } from '../character.type';
import { correctCharacter, type Correction } from './correct-character';

@InputType({ description: "The right values for a member's character. What is left out is kept." })
class CorrectCharacterInput implements Correction {
  @OptionalField(() => String, 'Its name.')
  name?: string | null;

  @OptionalField(() => Int, 'Its total experience, which cannot be less than its level has used.')
  experience?: number | null;

  @OptionalField(() => Int, 'Its money.')
  money?: number | null;

  @OptionalField(() => String, 'Told to its player.')
  reason?: string | null;
}

@Resolver()
export class CorrectionResolver {
  @Auth('ADMIN')
  @Mutation(() => CharacterPayload, {
    nullable: true,
    description: "Corrects a member's character, and tells them.",
  })
  correctCharacter(
    @Ctx() context: SignedInContext,
    @CharacterIdArg() id: string,
    @Arg('input', () => CorrectCharacterInput, { description: 'The corrections.' })
    input: CorrectCharacterInput,
  ): Promise<CharacterPayload> {
    return respond(context, 'character', correctCharacter(context, id, input));
  }
}
