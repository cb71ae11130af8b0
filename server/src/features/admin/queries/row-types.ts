// A subject's GraphQL row, filter and order types are all built from its list of columns, so they
// always have the same fields.
import { GraphQLDateTime } from 'graphql-scalars';
import {
  Field,
  ID,
  InputType,
  Int,
  ObjectType,
  registerEnumType,
  type ClassType,
} from 'type-graphql';
import {
  columnsOf,
  orderValueOf,
  type ColumnKind,
  type ColumnName,
  type Subject,
} from '../../../../../rules/bulk-queries';
import { ConnectionOf } from '../../../platform/graphql/connection';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { LanguageEnum } from '../../accounts/settings.type';
import { RoleEnum } from '../../accounts/user.type';
import { DiceSystemEnum, GameTypeEnum, StatusEnum } from '../../game-sessions/game-session.enums';
import { NumberRange, TextFilter, TimeRange } from './filter.inputs';
import { columnSource, SOURCES } from './sources';

export interface RowTypes {
  connection: ClassType;
  filter: ClassType;
  column: Record<string, string>;
}

const TYPES = {
  id: { value: ID, filter: [ID] },
  text: { value: String, filter: TextFilter },
  number: { value: Int, filter: NumberRange },
  instant: { value: GraphQLDateTime, filter: TimeRange },
  boolean: { value: Boolean, filter: Boolean },
  localTime: { value: String },
};

const ENUMS: Partial<Record<ColumnName, object>> = {
  role: RoleEnum,
  language: LanguageEnum,
  status: StatusEnum,
  gameType: GameTypeEnum,
  diceSystem: DiceSystemEnum,
};

function typesOf(name: ColumnName, kind: ColumnKind): { value: object; filter?: object } {
  if (typeof kind === 'string') return TYPES[kind];
  const value = ENUMS[name];
  if (!value) throw new Error(`The column ${name} needs an enum.`);
  return { value, filter: [value] };
}

function defineRowTypes(subject: Subject): RowTypes {
  const name = `${SOURCES[subject].typeName}Row`;

  @ObjectType(name, { description: 'One row of a bulk query.' })
  class Row {}

  @ObjectType(`${name}Connection`, { description: 'A page of a bulk query.' })
  class Connection extends ConnectionOf(Row) {}

  @InputType(`${name}Filter`, {
    description:
      'Narrows a bulk query. Every condition given must hold; a list means any one of its values.',
  })
  class Filter {
    @OptionalField(() => String, 'Words, each of which must be in one of the main names or texts.')
    search?: string | null;
  }

  const column: Record<string, string> = {};
  const valuesConfig: Record<string, { description: string }> = {};
  for (const [columnName, kind] of columnsOf(subject)) {
    const { description } = columnSource(subject, columnName);
    const { value, filter } = typesOf(columnName, kind);
    Field(() => value, { description })(Row.prototype, columnName);
    if (filter) OptionalField(() => filter, description)(Filter.prototype, columnName);
    column[orderValueOf(columnName)] = columnName;
    valuesConfig[orderValueOf(columnName)] = { description };
  }
  registerEnumType(column, {
    name: `${name}Column`,
    description: 'A column to order by.',
    valuesConfig,
  });
  return { connection: Connection, filter: Filter, column };
}

export const ROW_TYPES: Record<Subject, RowTypes> = {
  users: defineRowTypes('users'),
  characters: defineRowTypes('characters'),
  gameSessions: defineRowTypes('gameSessions'),
};
