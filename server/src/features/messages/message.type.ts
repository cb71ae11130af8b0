import { ArgsType, Field, ID, ObjectType } from 'type-graphql';
import { ConnectionOf } from '../../platform/graphql/connection';
import { defineEnum } from '../../platform/graphql/enums';
import { OptionalField } from '../../platform/graphql/optional-field';
import { Payload } from '../../platform/graphql/payload';
import { SessionOrCampaignArgs, type Owner } from '../campaigns/session-or-campaign';
import { FeedEntry } from './feed-entry.type';

@ObjectType({ description: 'The character or foe that a message was spoken as.' })
class Speaker {
  @Field(() => String, { description: 'Its name at the time.' })
  name!: string;

  @Field(() => String, { description: 'The name of its emblem.' })
  emblem!: string;

  @Field(() => Boolean, { description: 'Whether it is a foe.' })
  isFoe!: boolean;
}

@ObjectType({
  description:
    "A post on a campaign's board, or on a session's, which is also the talk at its table.",
  implements: FeedEntry,
})
export class Message extends FeedEntry {
  @Field(() => String, { description: 'Plain text. It may be empty beside a picture.' })
  body!: string;

  @OptionalField(() => Speaker, 'Null if the author spoke as themselves.')
  speaker!: Speaker | null;
}

@ArgsType()
export class PostMessageArgs extends SessionOrCampaignArgs {
  @Field(() => String, { description: 'Plain text. It may be empty beside a picture.' })
  body!: string;

  @OptionalField(
    () => ID,
    'In a session, makes it a whisper to this member. Nobody else learns of it.',
  )
  toUserId?: string | null;

  @OptionalField(() => ID, "A TurnEntry to speak as: one's own, or any for the game master.")
  speakerId?: string | null;

  @OptionalField(() => String, 'A PNG or JPEG picture of at most 150 kB, in base64.')
  image?: string | null;
}

@ObjectType({ description: 'A page of messages, the latest first.' })
export class MessageConnection extends ConnectionOf(Message) {}

@ObjectType({ description: 'The result of posting a message.' })
export class MessagePayload extends Payload {
  @OptionalField(() => Message, 'The message, on success.')
  message?: Message;
}

const KindEnum = defineEnum<BoardEvent['kind']>('BoardEventKind', 'What happened on a board.', {
  SNAPSHOT: 'Nothing: this is how it stands. Sent first, and after events may have been missed.',
  POSTED: 'A message was posted. It may have been in the snapshot too.',
  DELETED: 'A message was deleted.',
});

@ObjectType({ description: 'A change to a board.' })
export class BoardEvent {
  owner!: Owner;

  @Field(() => KindEnum, { description: 'What happened.' })
  kind!: 'SNAPSHOT' | 'POSTED' | 'DELETED';

  @OptionalField(() => Message, 'The message that was POSTED.')
  message?: Message;

  @OptionalField(() => ID, 'The id of the message that was DELETED.')
  deletedId?: string;
}
