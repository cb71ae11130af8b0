import { Arg, Ctx, Field, Mutation, ObjectType, Resolver, type ClassType } from 'type-graphql';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { ExpectedVersionArg } from '../../../platform/graphql/expected-version-arg';
import { IdArg } from '../../../platform/graphql/id-arg';
import { DeletePayload, Payload, respond } from '../../../platform/graphql/payload';
import { Background } from '../background.type';
import { CharacterClass, Subclass } from '../class.type';
import { Item } from '../item.type';
import { Skill } from '../skill.type';
import { classEditor } from './class-editor';
import { ClassInput } from './class.inputs';
import { createRecord, deleteRecord, updateRecord, type Editor } from './edit-record';
import { backgroundEditor, itemEditor, skillEditor, subclassEditor } from './editors';
import type { VersionedRow } from './put-records';
import { BackgroundInput, ItemInput, SkillInput, SubclassInput } from './record.inputs';

interface Kind<Row extends VersionedRow> {
  /** The name "Class" gives createClass, updateClass, deleteClass and ClassPayload. */
  name: string;
  type: ClassType;
  input: ClassType;
  editor: Editor<Row>;
}

function resolverOf<Row extends VersionedRow>({ name, type, input, editor }: Kind<Row>): object {
  const noun = name.toLowerCase();
  const payloadField = type.name.charAt(0).toLowerCase() + type.name.slice(1);

  @ObjectType(`${name}Payload`, { description: `The result of saving one ${noun}.` })
  class SavePayload extends Payload {
    @Field(() => type, {
      name: payloadField,
      nullable: true,
      description: `The ${noun}, on success.`,
    })
    record?: VersionedRow;
  }

  @Resolver()
  class EditorResolver {
    @Auth('ADMIN')
    @Mutation(() => SavePayload, {
      name: `create${name}`,
      nullable: true,
      description: `Adds one ${noun} to the game data.`,
    })
    create(
      @Ctx() context: SignedInContext,
      @Arg('input', () => input, { description: `The new ${noun}.` }) fields: object,
    ): Promise<SavePayload> {
      return respond(context, 'record', createRecord(context, editor, fields));
    }

    @Auth('ADMIN')
    @Mutation(() => SavePayload, {
      name: `update${name}`,
      nullable: true,
      description: `Changes one ${noun}. Existing characters stay as they are.`,
    })
    update(
      @Ctx() context: SignedInContext,
      @IdArg('id', `The id of the ${noun}.`) id: string,
      @Arg('input', () => input, { description: 'The changes.' }) fields: object,
      @ExpectedVersionArg() expectedVersion: number | null | undefined,
    ): Promise<SavePayload> {
      return respond(
        context,
        'record',
        updateRecord(context, editor, { id, input: fields, expectedVersion }),
      );
    }

    @Auth('ADMIN')
    @Mutation(() => DeletePayload, {
      name: `delete${name}`,
      nullable: true,
      description: `Deletes one ${noun}, unless other game data needs it (IN_USE). Existing characters stay as they are.`,
    })
    delete(
      @Ctx() context: SignedInContext,
      @IdArg('id', `The id of the ${noun}.`) id: string,
    ): Promise<DeletePayload> {
      return respond(context, 'deletedId', deleteRecord(context, editor, id));
    }
  }
  return new EditorResolver();
}

export const catalogEditorResolvers = [
  resolverOf({ name: 'Class', type: CharacterClass, input: ClassInput, editor: classEditor }),
  resolverOf({ name: 'Subclass', type: Subclass, input: SubclassInput, editor: subclassEditor }),
  resolverOf({ name: 'Item', type: Item, input: ItemInput, editor: itemEditor }),
  resolverOf({
    name: 'Background',
    type: Background,
    input: BackgroundInput,
    editor: backgroundEditor,
  }),
  resolverOf({ name: 'Skill', type: Skill, input: SkillInput, editor: skillEditor }),
];
