import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { Provenance } from '../../../../content/bestiary-types';
import { defineEnum } from '../../../platform/graphql/enums';
import { OptionalField } from '../../../platform/graphql/optional-field';
import type { Page } from '../../../platform/pagination';
import { GameSession } from '../../game-sessions/game-session.type';
import { Roll, RollConnection } from '../rolls/roll.type';

const ProvenanceEnum = defineEnum<Provenance>('Provenance', 'Where a piece of lore comes from.', {
  TRADITION: 'Folklore says it.',
  INVENTION: 'This game has added it.',
});

const LoreKindEnum = defineEnum<LoreEntry['kind']>('LoreKind', 'What a piece of lore tells.', {
  SIGN: 'What can be noticed.',
  WARD: 'What keeps the creature off.',
  NAME: 'What it is.',
});

@ObjectType({ description: 'One thing to learn about the creature at a table.' })
export class LoreEntry {
  @Field(() => String, { description: 'For revealLore.' })
  key!: string;

  @Field(() => LoreKindEnum, { description: 'What it tells.' })
  kind!: 'SIGN' | 'WARD' | 'NAME';

  @Field(() => String, { description: 'In English.' })
  text!: string;

  @Field(() => ProvenanceEnum, { description: 'Where it comes from.' })
  provenance!: Provenance;

  @Field(() => Boolean, { description: 'Whether the players have been shown it.' })
  isRevealed!: boolean;
}

@ObjectType({ description: 'A creature of the bestiary.' })
export class Creature {
  @Field(() => String, { description: 'For setCreature.' })
  key!: string;

  @Field(() => String, { description: 'What it is called.' })
  name!: string;

  @Field(() => String, {
    description: 'How it acts in this game. Like its numbers, this is invention.',
  })
  invention!: string;

  @Field(() => Int, { description: 'Its HP.' })
  hp!: number;

  @Field(() => Int, { description: 'Its defence.' })
  defence!: number;
}

@ObjectType({ description: 'A place in the turn order.' })
export class TurnEntry {
  @Field(() => ID, { description: "A seat's id, or a foe's." })
  id!: string;

  @Field(() => String, { description: "The character's or the foe's name." })
  name!: string;

  @Field(() => Boolean, { description: 'Whether it is a foe.' })
  isFoe!: boolean;

  @Field(() => Boolean, { description: 'Whether it is their turn.' })
  isCurrent!: boolean;

  @OptionalField(() => Int, "A foe's defence, which attacks are rolled against.")
  defence!: number | null;

  @OptionalField(() => Int, "A foe's HP. Null except for the game master.")
  hp!: number | null;
}

@ObjectType({ description: 'A session as it is being played, as the caller may see it.' })
export class Table {
  @Field(() => GameSession, { description: "The session, with the party's HP in its seats." })
  gameSession!: GameSession;

  @Field(() => [ID], {
    description: 'The users who have said that they are here in the last 90 seconds.',
  })
  presentIds!: string[];

  @Field(() => Boolean, {
    description: 'Whether someone has asked for a pause. Who is not recorded.',
  })
  isPaused!: boolean;

  @Field(() => Int, { description: '0 until turns are being taken.' })
  round!: number;

  @Field(() => [TurnEntry], { description: 'The party and any foes.' })
  turnOrder!: TurnEntry[];

  @OptionalField(() => Creature, 'What haunts the session. Null except for the game master.')
  creature!: Creature | null;

  @Field(() => [LoreEntry], { description: 'For players, only what has been revealed.' })
  lore!: LoreEntry[];
}

@ObjectType({ description: 'A change at a table.' })
export class TableEvent {
  @OptionalField(() => Table, 'How things now stand. Null if the event is only a roll.')
  table?: Table;

  @OptionalField(
    () => RollConnection,
    'The last 30 rolls: first, and after events may have been missed.',
  )
  latestRolls?: Page<Roll>;

  @OptionalField(() => Roll, 'A new roll. It may have been in latestRolls too.')
  roll?: Roll;
}

@InputType({ description: 'Someone to fight.' })
export class FoeInput {
  @Field(() => String, { description: 'What the players see it called.' })
  name!: string;

  @Field(() => Int, { description: 'From 1 to 999.' })
  hp!: number;

  @Field(() => Int, { description: 'From 0 to 20.' })
  defence!: number;
}
