import { Arg, Ctx, Extensions, Field, Mutation, ObjectType, Resolver } from 'type-graphql';
import type { SignedInContext } from '../../../platform/context';
import { meterOf } from '../../../platform/graphql/answer-meter';
import { Auth } from '../../../platform/graphql/auth-directive';
import { LIMITS } from '../../../platform/graphql/limits';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { Payload, respond } from '../../../platform/graphql/payload';
import { RecordChangeType } from '../../audit/change.type';
import type { RecordChange } from '../../audit/record-change';
import { importCatalog, previewCatalogImport, type CatalogImport } from './transfer-catalog';

const FILE = { description: 'The text of a catalog file, as /admin/catalog.json gives it.' };

/** This is over half of an operation's budget, so an operation can use the field only once. */
const ONCE_AN_OPERATION = { cost: LIMITS.cost / 2 + 1 };

@ObjectType('CatalogImport', { description: 'What importing a file does.' })
class CatalogImportType implements CatalogImport {
  @Field(() => [RecordChangeType], { description: 'The records that it adds, changes or deletes.' })
  changes!: RecordChange[];

  @Field(() => String, { description: 'Stands for the game data as it was before these changes.' })
  fingerprint!: string;
}

@ObjectType({ description: 'The result of importing a catalog file, or of previewing that.' })
class CatalogImportPayload extends Payload {
  @OptionalField(() => CatalogImportType, 'The changes, if the file is good.')
  catalogImport?: CatalogImport;
}

@Resolver()
export class CatalogTransferResolver {
  @Auth('ADMIN')
  @Extensions(ONCE_AN_OPERATION)
  @Mutation(() => CatalogImportPayload, {
    nullable: true,
    description: 'Answers as importCatalog would, and changes nothing.',
  })
  previewCatalogImport(
    @Ctx() context: SignedInContext,
    @Arg('json', () => String, FILE) json: string,
  ): Promise<CatalogImportPayload> {
    meterOf(context)?.makeRoomForCatalog();
    return respond(context, 'catalogImport', previewCatalogImport(context.db, json));
  }

  @Auth('ADMIN')
  @Extensions(ONCE_AN_OPERATION)
  @Mutation(() => CatalogImportPayload, {
    nullable: true,
    description:
      'Makes the game data that of a file. Records are matched by name, and those that the file lacks are deleted.',
  })
  importCatalog(
    @Ctx() context: SignedInContext,
    @Arg('json', () => String, FILE) json: string,
    @Arg('expectedFingerprint', () => String, {
      nullable: true,
      description: "A preview's fingerprint. If the game data has changed since: CONFLICT.",
    })
    expectedFingerprint: string | null | undefined,
  ): Promise<CatalogImportPayload> {
    meterOf(context)?.makeRoomForCatalog();
    return respond(context, 'catalogImport', importCatalog(context, json, expectedFingerprint));
  }
}
