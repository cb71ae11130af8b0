import { GraphQLDateTime } from 'graphql-scalars';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { Attendance } from '../../../../rules/game-sessions';
import { defineEnum } from '../../platform/graphql/enums';
import type { Reconfirmation } from './records/seat.entity';

export const AttendanceEnum = defineEnum<Attendance>('Attendance', 'Whether a player came.', {
  PRESENT: 'They came.',
  ABSENT: 'They did not.',
});

const ReconfirmationEnum = defineEnum<Reconfirmation>(
  'Reconfirmation',
  'Whether a player has agreed to a new start.',
  {
    ASKED: 'Not yet.',
    GIVEN: 'They have.',
  },
);

@ObjectType({ description: "A player's place at a table." })
export class Seat {
  @Field(() => ID, { description: "The seat's id." })
  id!: string;

  @Field(() => String, { description: "The character's name." })
  characterName!: string;

  @Field(() => String, { description: "The name of the character's class." })
  characterClass!: string;

  @Field(() => String, { description: "The name of that class's picture." })
  characterEmblem!: string;

  @Field(() => Int, { description: "The character's level." })
  characterLevel!: number;

  @Field(() => GraphQLDateTime, { description: 'When the seat was taken.' })
  joinedAt!: Date;

  @Field(() => Int, { nullable: true, description: 'What the session gave; null until it has.' })
  experienceAwarded!: number | null;

  @Field(() => ReconfirmationEnum, {
    nullable: true,
    description: 'Null unless the session has been rescheduled since the seat was taken.',
  })
  reconfirmation!: Reconfirmation | null;
}

@ObjectType({ description: "A character's staying power." })
export class Health {
  @Field(() => Int, { description: 'Present HP.' })
  hp!: number;

  @Field(() => Int, { description: 'HP when rested.' })
  maxHp!: number;
}
