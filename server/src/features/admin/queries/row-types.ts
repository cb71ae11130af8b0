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
  enumValueOf,
  filtersOf,
  TYPE_NAMES,
  type Column,
  type ColumnName,
  type Subject,
} from '../../../../../rules/bulk-queries';
import { ConnectionOf } from '../../../platform/graphql/connection';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { LanguageEnum } from '../../accounts/settings.type';
import { GmPreferenceEnum, RoleEnum } from '../../accounts/user.type';
import { SeatingEnum } from '../../campaigns/campaign.type';
import { DiceSystemEnum, GameTypeEnum, StatusEnum } from '../../game-sessions/game-session.enums';
import { AttendanceEnum } from '../../game-sessions/seat.type';
import { NumberRange, TextFilter, TimeRange } from './filter.inputs';
import { columnSource } from './sources';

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
  gmPreference: GmPreferenceEnum,
  attendance: AttendanceEnum,
  status: StatusEnum,
  gameType: GameTypeEnum,
  diceSystem: DiceSystemEnum,
  seating: SeatingEnum,
};

function typesOf({ name, kind }: Column): { value: object; filter?: object } {
  if (typeof kind === 'string') return TYPES[kind];
  const value = ENUMS[name];
  if (!value) throw new Error(`The column ${name} needs an enum.`);
  return { value, filter: [value] };
}

function defineFilterType(subject: Subject, name: string): ClassType {
  @InputType(`${name}Conditions`, { description: 'A condition for any of the columns.' })
  class Conditions {}

  @InputType(`${name}Emptiness`, {
    description: 'True for an empty value, and false for any other.',
  })
  class Emptiness {}

  const optionalColumns = filtersOf(subject).filter(({ isOptional }) => isOptional);
  for (const column of optionalColumns) {
    const { description } = columnSource(subject, column.name);
    OptionalField(() => Boolean, description)(Emptiness.prototype, column.name);
  }

  @InputType(`${name}Filter`, {
    description:
      'Narrows a bulk query. Every condition given must hold; a list means any one of its values.',
  })
  class Filter {
    @OptionalField(() => String, 'Words, each of which must be in one of the main names or texts.')
    search?: string | null;

    @OptionalField(() => Conditions, 'Leaves out the rows that meet any one of these conditions.')
    not?: object | null;
  }
  // GraphQL has no input type without fields.
  if (optionalColumns.length > 0)
    OptionalField(() => Emptiness, 'Which columns must be empty.')(Filter.prototype, 'isEmpty');

  for (const column of columnsOf(subject)) {
    const { filter } = typesOf(column);
    if (!filter) continue;
    const declare = OptionalField(() => filter, columnSource(subject, column.name).description);
    declare(Filter.prototype, column.name);
    declare(Conditions.prototype, column.name);
  }
  return Filter;
}

function defineRowTypes(subject: Subject): RowTypes {
  const name = `${TYPE_NAMES[subject]}Row`;

  @ObjectType(name, { description: 'One row of a bulk query.' })
  class Row {}

  @ObjectType(`${name}Connection`, { description: 'A page of a bulk query.' })
  class Connection extends ConnectionOf(Row) {}

  const columnEnum: Record<string, string> = {};
  const valuesConfig: Record<string, { description: string }> = {};
  for (const column of columnsOf(subject)) {
    const { description } = columnSource(subject, column.name);
    const nullable = column.isOptional && column.kind !== 'text';
    Field(() => typesOf(column).value, { description, nullable })(Row.prototype, column.name);
    columnEnum[enumValueOf(column.name)] = column.name;
    valuesConfig[enumValueOf(column.name)] = { description };
  }
  registerEnumType(columnEnum, {
    name: `${name}Column`,
    description: 'A column to order or group by.',
    valuesConfig,
  });
  return { connection: Connection, filter: defineFilterType(subject, name), column: columnEnum };
}

export const ROW_TYPES: Record<Subject, RowTypes> = {
  users: defineRowTypes('users'),
  characters: defineRowTypes('characters'),
  gameSessions: defineRowTypes('gameSessions'),
  seats: defineRowTypes('seats'),
  campaigns: defineRowTypes('campaigns'),
};
