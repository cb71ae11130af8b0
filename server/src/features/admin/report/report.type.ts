import { Extensions, Field, Int, ObjectType } from 'type-graphql';
import { SUMMARY_LIMITS } from '../../../../../rules/bulk-queries';

@ObjectType({ description: 'How often one class was played.' })
class ClassCount {
  @Field(() => String, { description: "The class's name." })
  name!: string;

  @Field(() => Int, { description: 'In how many seats.' })
  count!: number;
}

@ObjectType({
  description: 'What happened in a period. A session belongs to the period of its start.',
})
export class PeriodReport {
  @Field(() => Int, { description: "How many of today's accounts existed at its end." })
  memberCount!: number;

  @Field(() => Int, { description: 'How many of those signed up during it.' })
  newMemberCount!: number;

  @Field(() => Int, {
    description: 'How many different people played. Deleted accounts are left out.',
  })
  playerCount!: number;

  @Field(() => Int, { description: 'How many sessions it has, whatever their status.' })
  gameSessionCount!: number;

  @Field(() => Int, { description: 'How many of them are completed.' })
  completedCount!: number;

  @Field(() => Int, { description: 'How many of them are cancelled.' })
  cancelledCount!: number;

  @Field(() => Int, { description: 'How many seats the completed sessions had.' })
  seatsOffered!: number;

  @Field(() => Int, { description: 'How many of those were taken.' })
  seatsTaken!: number;

  @Field(() => Int, { description: 'How many seats were marked absent, cancelled sessions aside.' })
  noShowCount!: number;

  @Extensions({ maxLength: SUMMARY_LIMITS.groups })
  @Field(() => [ClassCount], { description: 'The classes that were played, the commonest first.' })
  classes!: ClassCount[];
}
