import { Field, InputType, Int, ObjectType } from 'type-graphql';
import type { Distance } from '../../../../../rules/play';
import { FOE_EMBLEMS } from '../../../../../rules/scene/foe-emblems';
import { FOE_DEFAULTS } from '../../../../../rules/scene/scene';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { DistanceEnum } from '../../catalog/mechanics/game.enums';

@ObjectType({ description: 'A skill in which a foe differs from its default bonus.' })
@InputType('FoeSkillInput', { description: "One of a foe's skills." })
export class FoeSkill {
  @Field(() => String, { description: 'Such as STRENGTH.' })
  name!: string;

  @Field(() => Int, { description: 'What it adds to a d8, from 0 to 20.' })
  bonus!: number;
}

@ObjectType({ description: 'Something that a foe can do.' })
@InputType('FoeMoveInput', { description: "One of a foe's moves." })
export class FoeMove {
  @Field(() => String, { description: 'Players see this when it is used.' })
  name!: string;

  @Field(() => String, { defaultValue: '', description: 'They see this too.' })
  text!: string;

  @OptionalField(() => String, 'The skill that it rolls.')
  skill!: string | null;

  @OptionalField(() => String, 'Such as 1d6. A move without damage only posts its text.')
  damage!: string | null;

  @Field(() => Boolean, { defaultValue: false, description: 'Whether it harms the soul.' })
  isSpiritual!: boolean;

  @Field(() => DistanceEnum, { defaultValue: 'CLOSE', description: 'How far it reaches.' })
  range!: Distance;
}

const DESCRIPTIONS = {
  name: 'What the players see it called.',
  hp: 'Its full HP, from 1 to 999.',
  defence: 'From 0 to 20.',
  isHidden: 'A hidden foe does not exist for players, and takes no turns.',
  emblem: `One of ${FOE_EMBLEMS.join(', ')}.`,
  bonus: 'What it adds to a d8 for a skill that is not listed, from 0 to 20.',
  pool: 'How many d6 it rolls, from 1 to 20.',
  skills: 'At most 8.',
  moves: 'At most 4.',
};

@InputType({ description: 'Someone to fight.' })
export class FoeInput {
  @Field(() => String, { description: DESCRIPTIONS.name })
  name!: string;

  @Field(() => Int, { description: DESCRIPTIONS.hp })
  hp!: number;

  @Field(() => Int, { description: DESCRIPTIONS.defence })
  defence!: number;

  @Field(() => Boolean, { nullable: true, defaultValue: false, description: DESCRIPTIONS.isHidden })
  isHidden!: boolean;

  @Field(() => String, { defaultValue: FOE_DEFAULTS.emblem, description: DESCRIPTIONS.emblem })
  emblem!: string;

  @Field(() => Int, { defaultValue: FOE_DEFAULTS.bonus, description: DESCRIPTIONS.bonus })
  bonus!: number;

  @Field(() => Int, { defaultValue: FOE_DEFAULTS.pool, description: DESCRIPTIONS.pool })
  pool!: number;

  @Field(() => [FoeSkill], { defaultValue: [], description: DESCRIPTIONS.skills })
  skills!: FoeSkill[];

  @Field(() => [FoeMove], { defaultValue: [], description: DESCRIPTIONS.moves })
  moves!: FoeMove[];
}

@InputType({ description: 'Changes to a foe. What is left out stays as it is.' })
export class UpdateFoeInput {
  @OptionalField(() => String, DESCRIPTIONS.name)
  name?: string;

  @OptionalField(() => Int, `${DESCRIPTIONS.hp} The damage that it has taken stays.`)
  hp?: number;

  @OptionalField(() => Int, DESCRIPTIONS.defence)
  defence?: number;

  @OptionalField(() => Boolean, DESCRIPTIONS.isHidden)
  isHidden?: boolean;

  @OptionalField(() => String, DESCRIPTIONS.emblem)
  emblem?: string;

  @OptionalField(() => Int, DESCRIPTIONS.bonus)
  bonus?: number;

  @OptionalField(() => Int, DESCRIPTIONS.pool)
  pool?: number;

  @OptionalField(() => [FoeSkill], DESCRIPTIONS.skills)
  skills?: FoeSkill[];

  @OptionalField(() => [FoeMove], DESCRIPTIONS.moves)
  moves?: FoeMove[];
}
