import { GraphQLDateTime } from 'graphql-scalars';
import { Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { IdArg } from '../../../platform/graphql/id-arg';
import {
  acknowledge,
  AcknowledgePayload,
  DeletePayload,
  respond,
} from '../../../platform/graphql/payload';
import { endOtherSignIns, endSignIn, readSignIns } from './devices';

@ObjectType({ description: 'One signed-in browser or script.' })
class SignIn {
  @Field(() => ID, { description: "The sign-in's id." })
  id!: string;

  @Field(() => String, { nullable: true, description: 'Such as Firefox, if it said.' })
  browser!: string | null;

  @Field(() => String, { nullable: true, description: 'Such as Android, if it said.' })
  system!: string | null;

  @Field(() => GraphQLDateTime, { description: 'When it began.' })
  createdAt!: Date;

  @Field(() => GraphQLDateTime, { description: 'When it was last used, to within ten minutes.' })
  lastSeenAt!: Date;

  @Field(() => Boolean, { description: 'Whether it is the one making this request.' })
  isCurrent!: boolean;
}

@Resolver()
export class DevicesResolver {
  @Auth('USER')
  @Query(() => [SignIn], {
    nullable: true,
    description: "The caller's sign-ins, last used first; at most 50.",
  })
  async signIns(@Ctx() { db, viewer }: SignedInContext): Promise<SignIn[]> {
    const signIns = await readSignIns(db.manager, viewer.id);
    return signIns.map((signIn) => ({ ...signIn, isCurrent: signIn.id === viewer.credentialId }));
  }

  @Auth('USER')
  @Mutation(() => DeletePayload, {
    nullable: true,
    description: "Ends one of the caller's sign-ins.",
  })
  endSignIn(
    @Ctx() context: SignedInContext,
    @IdArg('id', "The sign-in's id.") id: string,
  ): Promise<DeletePayload> {
    return respond(context, 'deletedId', endSignIn(context, id));
  }

  @Auth('USER')
  @Mutation(() => AcknowledgePayload, {
    nullable: true,
    description: "Ends all the caller's sign-ins but this one.",
  })
  endOtherSignIns(@Ctx() context: SignedInContext): Promise<AcknowledgePayload> {
    return acknowledge(context, endOtherSignIns(context));
  }
}
