import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { Backdrop } from '../../../../../rules/scene/scene';
import { defineEnum } from '../../../platform/graphql/enums';
import { OptionalField } from '../../../platform/graphql/optional-field';

const BackdropEnum = defineEnum<Backdrop>('Backdrop', 'A picture that comes with the site.', {
  NIGHT: 'A town under a cotton tree, at night.',
  MARKET: 'A covered market by moonlight.',
});

@ObjectType({
  description: 'A named part of the scene. It is next to those beside it in the list.',
})
class Zone {
  @Field(() => ID, { description: "The zone's id." })
  id!: string;

  @Field(() => String, { description: 'What it is called.' })
  name!: string;
}

@ObjectType({ description: 'A row of boxes that counts towards something.' })
class Clock {
  @Field(() => ID, { description: "The clock's id." })
  id!: string;

  @Field(() => String, { description: 'What it counts.' })
  name!: string;

  @Field(() => Int, { description: 'How many boxes it has.' })
  size!: number;

  @Field(() => Int, { description: 'How many of them are filled.' })
  filled!: number;
}

@ObjectType({ description: 'Where the game is set at the moment.' })
export class Scene {
  @Field(() => String, { description: 'It may be empty.' })
  title!: string;

  @Field(() => BackdropEnum, { description: 'What is shown if there is no pictureUrl.' })
  backdrop!: Backdrop;

  @OptionalField(
    () => String,
    "The path of an uploaded backdrop, which needs the caller's cookie or token.",
  )
  pictureUrl!: string | null;

  @Field(() => [Zone], { description: 'At most six, in order.' })
  zones!: Zone[];

  @Field(() => [Clock], { description: 'At most six.' })
  clocks!: Clock[];

  @OptionalField(() => String, "The group's voice call. Null once the session is over.")
  callUrl!: string | null;

  @Field(() => Boolean, { description: 'Whether outcomes apply without the game master.' })
  appliesAtOnce!: boolean;
}

@InputType({ description: 'One zone of a scene.' })
class ZoneInput {
  @OptionalField(() => ID, "An existing zone's id, which keeps its tokens in it.")
  id?: string | null;

  @Field(() => String, { description: 'What it is called.' })
  name!: string;
}

@InputType({ description: 'Changes to the scene. What is left out stays as it is.' })
export class UpdateSceneInput {
  @OptionalField(() => String, 'It may be empty.')
  title?: string;

  @OptionalField(() => BackdropEnum, 'What is shown if there is no uploaded picture.')
  backdrop?: Backdrop;

  @OptionalField(
    () => String,
    'A PNG or JPEG picture of at most 150 kB, in base64. Null removes it.',
  )
  image?: string | null;

  @OptionalField(() => [ZoneInput], 'All the zones, in order. At most six.')
  zones?: ZoneInput[];

  @OptionalField(() => String, 'An http or https address. Null removes it.')
  callUrl?: string | null;

  @OptionalField(() => Boolean, 'Whether outcomes apply without the game master.')
  appliesAtOnce?: boolean;
}

@InputType({ description: 'A new, empty clock.' })
export class ClockInput {
  @Field(() => String, { description: 'What it counts. Players see it.' })
  name!: string;

  @Field(() => Int, { description: 'From 2 to 12 boxes.' })
  size!: number;
}
