import {
  Arg,
  Ctx,
  Extensions,
  FieldResolver,
  ObjectType,
  Query,
  Resolver,
  Root,
  type ClassType,
} from 'type-graphql';
import { z } from 'zod';
import { MAX_LENGTH } from '../../../../../rules/limits';
import type { HasMechanics, Mechanics } from '../../../../../rules/mechanics';
import type { Named } from '../../../../../rules/sheet/names';
import type { Context } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { Payload, respond } from '../../../platform/graphql/payload';
import { shorten } from '../../../platform/shorten';
import { parseInput } from '../../../platform/validation';
import { loadTranslator } from '../../accounts/user.loaders';
import { Ability } from '../ability.type';
import { CharacterClass, Subclass } from '../class.type';
import { Item } from '../item.type';
import { LevelFeature } from '../level-step.type';
import { describeMechanics } from './describe-mechanics';
import { mechanicsSchema } from './mechanics-schema';
import { MechanicsFields, MechanicsType } from './mechanics.type';

/** The summary can mention the entry by name, so the name travels with its mechanics. */
type NamedMechanics = Mechanics & { source: string };

@ObjectType({ description: 'What unsaved mechanics would do, or why they would be refused.' })
class MechanicsPreview extends Payload {
  @OptionalField(() => String, 'The sentences, if the mechanics are valid and not empty.')
  summary?: string | null;
}

async function previewSummary(
  context: Context,
  input: MechanicsFields,
  name: string,
): Promise<string | null> {
  const { mechanics } = parseInput(z.object({ mechanics: mechanicsSchema }), { mechanics: input });
  if (!mechanics) return null;
  const t = await loadTranslator(context);
  return describeMechanics(t, mechanics, shorten(name, MAX_LENGTH.label));
}

@Resolver(() => MechanicsType)
class MechanicsResolver {
  // Each sentence takes several translations.
  @Extensions({ work: 30 })
  @FieldResolver(() => String, {
    description: "What they do, as sentences in the viewer's language.",
  })
  async summary(@Root() mechanics: NamedMechanics, @Ctx() context: Context): Promise<string> {
    return describeMechanics(await loadTranslator(context), mechanics, mechanics.source);
  }

  @Auth('ADMIN')
  @Query(() => MechanicsPreview, {
    nullable: true,
    description: 'Reads mechanics back as sentences, and saves nothing.',
  })
  previewMechanics(
    @Ctx() context: Context,
    @Arg('mechanics', () => MechanicsFields, { description: 'The mechanics to check.' })
    mechanics: MechanicsFields,
    @Arg('name', () => String, {
      defaultValue: '',
      description: 'The name of the entry that would have them.',
    })
    name: string,
  ): Promise<MechanicsPreview> {
    return respond(context, 'summary', previewSummary(context, mechanics, name));
  }
}

function resolverOfEntry(type: ClassType<Named & HasMechanics>, what: string): object {
  @Resolver(() => type)
  class EntryMechanicsResolver {
    @FieldResolver(() => MechanicsType, {
      nullable: true,
      description: `What ${what} does at the table; null for prose alone.`,
    })
    mechanics(@Root() { name, mechanics }: Named & HasMechanics): NamedMechanics | null {
      return mechanics ? { ...mechanics, source: name } : null;
    }
  }
  return new EntryMechanicsResolver();
}

export const mechanicsResolvers = [
  new MechanicsResolver(),
  resolverOfEntry(Ability, 'it'),
  resolverOfEntry(CharacterClass, 'its classFeature'),
  resolverOfEntry(Subclass, 'its feature'),
  resolverOfEntry(LevelFeature, 'it'),
  resolverOfEntry(Item, 'it'),
];
