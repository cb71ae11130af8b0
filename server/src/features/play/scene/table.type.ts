import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { Provenance } from '../../../../content/bestiary-types';
import { defineEnum } from '../../../platform/graphql/enums';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { GameSession } from '../../game-sessions/game-session.type';
import { Scene } from './scene.type';
import { TurnEntry } from './turn-entry.type';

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

@ObjectType({ description: 'A session as it is being played, as the caller may see it.' })
export class Table {
  @Field(() => GameSession, { description: "The session, with the party's HP in its seats." })
  gameSession!: GameSession;

  @Field(() => [ID], {
    description: 'The users whose browsers are subscribed to tableChanged.',
  })
  presentIds!: string[];

  @Field(() => Boolean, {
    description: 'Whether someone has asked for a pause. Who is not recorded.',
  })
  isPaused!: boolean;

  @Field(() => Int, { description: '0 until turns are being taken.' })
  round!: number;

  @Field(() => [TurnEntry], { description: 'The party and any foes that the caller may know of.' })
  turnOrder!: TurnEntry[];

  @OptionalField(() => Creature, 'What haunts the session. Null except for the game master.')
  creature!: Creature | null;

  @Field(() => [LoreEntry], { description: 'For players, only what has been revealed.' })
  lore!: LoreEntry[];

  @Field(() => Scene, { description: 'Its backdrop, zones and clocks.' })
  scene!: Scene;

  @Field(() => Boolean, { description: 'Whether resumeFight would work. False for players.' })
  canResumeFight!: boolean;
}
