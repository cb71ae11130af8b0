import {
  Arg,
  Ctx,
  Field,
  ID,
  InputType,
  Mutation,
  ObjectType,
  Query,
  Resolver,
} from 'type-graphql';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { IdArg } from '../../../platform/graphql/id-arg';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { DeletePayload, Payload, respond } from '../../../platform/graphql/payload';
import { deleteSavedQuery, readSavedQueries, saveQuery, updateSavedQuery } from './saved-queries';

@ObjectType()
@InputType({ description: 'A bulk query to keep.' })
class SavedQueryInput {
  @Field(() => String, { description: 'Unique, whatever the case.' })
  name!: string;

  @Field(() => String, { description: 'The query string of /admin/query, and of an export.' })
  parameters!: string;
}

@InputType({ description: 'Changes to a saved query. What is left out is kept.' })
class UpdateSavedQueryInput {
  @OptionalField(() => String, 'Its new name.')
  name?: string | null;

  @OptionalField(() => String, 'The query string that replaces its own.')
  parameters?: string | null;
}

@ObjectType({ description: 'A bulk query that is kept for all admins.' })
class SavedQuery extends SavedQueryInput {
  @Field(() => ID, { description: "The saved query's id." })
  id!: string;
}

@ObjectType({ description: 'The result of saving a bulk query.' })
class SavedQueryPayload extends Payload {
  @OptionalField(() => SavedQuery, 'The query, on success.')
  savedQuery?: SavedQuery;
}

@Resolver()
export class SavedQueriesResolver {
  @Auth('ADMIN')
  @Query(() => [SavedQuery], { nullable: true, description: 'By name; at most 200.' })
  savedQueries(@Ctx() { db }: SignedInContext): Promise<SavedQuery[]> {
    return readSavedQueries(db.manager);
  }

  @Auth('ADMIN')
  @Mutation(() => SavedQueryPayload, { nullable: true, description: 'Keeps a bulk query.' })
  saveQuery(
    @Ctx() context: SignedInContext,
    @Arg('input', () => SavedQueryInput, { description: 'The query.' }) input: SavedQueryInput,
  ): Promise<SavedQueryPayload> {
    return respond(context, 'savedQuery', saveQuery(context, input));
  }

  @Auth('ADMIN')
  @Mutation(() => SavedQueryPayload, {
    nullable: true,
    description: 'Renames or replaces a saved query.',
  })
  updateSavedQuery(
    @Ctx() context: SignedInContext,
    @IdArg('id', "The saved query's id.") id: string,
    @Arg('input', () => UpdateSavedQueryInput, { description: 'The changes.' })
    input: UpdateSavedQueryInput,
  ): Promise<SavedQueryPayload> {
    return respond(context, 'savedQuery', updateSavedQuery(context, id, input));
  }

  @Auth('ADMIN')
  @Mutation(() => DeletePayload, { nullable: true, description: 'Deletes a saved query.' })
  deleteSavedQuery(
    @Ctx() context: SignedInContext,
    @IdArg('id', "The saved query's id.") id: string,
  ): Promise<DeletePayload> {
    return respond(context, 'deletedId', deleteSavedQuery(context, id));
  }
}
