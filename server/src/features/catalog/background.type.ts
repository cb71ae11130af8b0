import { Field, ID, ObjectType } from 'type-graphql';
import { Versioned } from '../../platform/graphql/versioned';
import { Skill, Stats } from './skill.type';

@ObjectType({ description: 'Where a character grew up.' })
export class Background extends Versioned {
  @Field(() => ID, { description: "The background's id." })
  id!: string;

  @Field(() => String, { description: "The background's name." })
  name!: string;

  @Field(() => String, { description: 'What the place teaches.' })
  description!: string;

  @Field(() => Stats, { description: 'Added to the base of 2 in each stat.' })
  statAdjustment!: Stats;

  @Field(() => [Skill], { description: 'The skills that get +1.' })
  skills!: Skill[];
}
