import { GraphQLDateTime } from 'graphql-scalars';
import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { Payload } from '../../../platform/graphql/payload';

@ObjectType({ description: 'A credential with which a script acts as its owner.' })
export class ApiToken {
  @Field(() => ID, { description: "The token's id, which is not its secret." })
  id!: string;

  @Field(() => String, { description: 'What its owner calls it.' })
  name!: string;

  @Field(() => GraphQLDateTime, { description: 'When it was made.' })
  createdAt!: Date;

  @OptionalField(() => GraphQLDateTime, 'When it was last used, to within ten minutes.')
  lastUsedAt!: Date | null;
}

@ObjectType({ description: 'A token that has just been made.' })
export class NewApiToken {
  @Field(() => ApiToken, { description: 'The token, as it is listed from now on.' })
  apiToken!: ApiToken;

  @Field(() => String, { description: 'To send as `Authorization: Bearer`. Given only this once.' })
  secret!: string;
}

@ObjectType({ description: 'The result of making an API token.' })
export class CreateApiTokenPayload extends Payload {
  @OptionalField(() => NewApiToken, 'The token and its secret, on success.')
  created?: NewApiToken;
}

@InputType({ description: 'A new API token.' })
export class CreateApiTokenInput {
  @Field(() => String, { description: 'A name to know it by.' })
  name!: string;

  @OptionalField(() => String, 'Needed if the account has a password.')
  currentPassword?: string | null;
}
