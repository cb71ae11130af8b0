import { Field, ID, Int, ObjectType, registerEnumType } from 'type-graphql';
import type { StatName } from '../../../../rules/sheet/stats';
import { Versioned } from '../../platform/graphql/versioned';

export const StatEnum = { MIND: 'mind', BODY: 'body', SOUL: 'soul' } as const;
registerEnumType(StatEnum, {
  name: 'Stat',
  description: 'One of the three core scores.',
  valuesConfig: {
    MIND: { description: 'Mental.' },
    BODY: { description: 'Physical.' },
    SOUL: { description: 'Spiritual.' },
  },
});

@ObjectType({ description: 'A number for each of the three core scores.' })
export class Stats {
  @Field(() => Int, { description: 'Mental.' })
  mind!: number;

  @Field(() => Int, { description: 'Physical.' })
  body!: number;

  @Field(() => Int, { description: 'Spiritual.' })
  soul!: number;
}

@ObjectType({ description: 'Something a character can be good at.' })
export class Skill extends Versioned {
  @Field(() => ID, { description: "The skill's id." })
  id!: string;

  @Field(() => String, { description: 'In capitals, as in STUDY.' })
  name!: string;

  @Field(() => [String], {
    description: 'What it was called before. Older sheets keep these names.',
  })
  formerNames!: string[];

  @Field(() => StatEnum, { description: "The stat that sets the size of the skill's d6 pool." })
  stat!: StatName;

  @Field(() => String, { description: 'What the skill is rolled for.' })
  description!: string;
}

@ObjectType({ description: 'An increase to a skill, written as "+1 STUDY".' })
export class SkillBonus {
  @Field(() => Skill, { description: 'The skill that rises.' })
  skill!: Skill;

  @Field(() => Int, { description: 'By how much.' })
  amount!: number;
}
