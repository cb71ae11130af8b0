import { Args, Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { canLevelUp } from '../../../../../rules/sheet/levels';
import { numberParts, type NumberPart } from '../../../../../rules/sheet/sheet';
import type { SignedInContext } from '../../../platform/context';
import { PageArgs } from '../../../platform/graphql/connection';
import type { Page } from '../../../platform/pagination';
import { loadUser } from '../../accounts/user.loaders';
import { LevelStep } from '../../catalog/level-step.type';
import { Character, CharacterAbility } from '../character.type';
import { listChanges } from './history';
import {
  InventoryItem,
  NumberPartType,
  SheetChangeConnection,
  type SheetChange,
} from './sheet.type';
import { summarizeChange } from './summarize-change';
import { mayUndo } from './undo';

@Resolver(() => Character)
export class SheetFieldsResolver {
  @FieldResolver(() => Int, { description: 'At Body + 3, the character is out of the story.' })
  physicalHarm(@Root() { stored }: Character): number {
    return stored.physicalHarm;
  }

  @FieldResolver(() => Int, { description: 'At Soul + 3, the character is out of the story.' })
  spiritualHarm(@Root() { stored }: Character): number {
    return stored.spiritualHarm;
  }

  @FieldResolver(() => Int, { description: 'From 0 to 5. It is 3 as a session becomes ACTIVE.' })
  narrativeControl(@Root() { stored }: Character): number {
    return stored.narrativeControl;
  }

  @FieldResolver(() => [String], {
    description: 'Their names. One can be added for each point of CHARM.',
  })
  followers(@Root() { stored }: Character): string[] {
    return stored.followers;
  }

  @FieldResolver(() => [InventoryItem], { description: 'What the character carries.' })
  inventory(@Root() { stored }: Character): InventoryItem[] {
    return stored.inventory;
  }

  @FieldResolver(() => [NumberPartType], {
    description: 'What the stats, max HP and defence are made of.',
  })
  numberParts(@Root() { stored }: Character): NumberPart[] {
    return numberParts(stored.origin, stored.level);
  }

  @FieldResolver(() => [LevelStep], {
    description: "The class's titles and features, reached or not.",
  })
  levelProgression(@Root() { stored }: Character): LevelStep[] {
    return stored.origin.characterClass.levelProgression;
  }

  @FieldResolver(() => [CharacterAbility], {
    description: "The class's other abilities, for a level's swap.",
  })
  learnableAbilities(@Root() { stored }: Character): CharacterAbility[] {
    return stored.origin.characterClass.abilities.filter(
      ({ name }) => !stored.abilities.some((own) => own.name === name),
    );
  }

  @FieldResolver(() => [String], { description: 'Deeds that earn extra experience.' })
  experienceBoosts(@Root() { stored }: Character): string[] {
    return stored.origin.characterClass.experienceBoosts;
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether it has the experience for its next level.',
  })
  canLevelUp(@Root() character: Character): boolean {
    return canLevelUp(character);
  }

  @FieldResolver(() => String, { nullable: true, description: 'The path of its picture.' })
  portraitUrl(@Root() { stored }: Character): string | null {
    return stored.portraitId && `/portraits/${stored.portraitId}`;
  }

  @FieldResolver(() => Boolean, { description: "Whether it is the caller's." })
  viewerIsOwner(@Ctx() { viewer }: SignedInContext, @Root() character: Character): boolean {
    return character.ownerId === viewer.id;
  }

  @FieldResolver(() => String, { nullable: true, description: 'Null except for its owner.' })
  notes(@Ctx() { viewer }: SignedInContext, @Root() { stored }: Character): string | null {
    return stored.ownerId === viewer.id ? stored.notes : null;
  }

  @FieldResolver(() => Int, {
    nullable: true,
    description: "For saveNotes' expectedVersion. Null except for its owner.",
  })
  notesVersion(@Ctx() { viewer }: SignedInContext, @Root() { stored }: Character): number | null {
    return stored.ownerId === viewer.id ? stored.notesVersion : null;
  }

  @FieldResolver(() => SheetChangeConnection, {
    description: 'Its last 200 changes, the latest first.',
  })
  async history(
    @Ctx() context: SignedInContext,
    @Root() character: Character,
    @Args(() => PageArgs) request: PageArgs,
  ): Promise<Page<SheetChange>> {
    const viewerId = context.viewer.id;
    const page = await listChanges(context.db.manager, character, viewerId, request);
    const nodes = page.nodes.map(async (change) => ({
      ...change,
      actorName: (change.actorId && (await loadUser(context, change.actorId))?.displayName) ?? null,
      fields: summarizeChange(change),
      viewerCanUndo: mayUndo(change, character.ownerId, viewerId),
    }));
    return { ...page, nodes: await Promise.all(nodes) };
  }
}
