import type { EntityTarget } from 'typeorm';
import type { ColumnName, Subject } from '../../../../../rules/bulk-queries';
import { UserEntity } from '../../accounts/user.entity';
import { CharacterEntity } from '../../characters/character.entity';
import { GameSessionEntity } from '../../game-sessions/records/game-session.entity';

export interface ColumnSource {
  /** An expression that is never null. It can use `record`, and `person` (owner or game master). */
  sql: string;
  description: string;
}

export interface Source<Of extends Subject = Subject> {
  /** The prefix of the GraphQL type names, such as "User" in UserRow and UserRowFilter. */
  typeName: string;
  entity: EntityTarget<{ id: string }>;
  /** The column that holds the id of `person`. */
  personId?: string;
  /** SQL for the folded text that the `search` filter looks in. */
  searched: string;
  columns: Record<ColumnName<Of>, ColumnSource>;
}

function column(sql: string, description: string): ColumnSource {
  return { sql, description };
}

function countOf(table: string, foreignKey: string): string {
  return `(SELECT CAST(count(*) AS integer) FROM ${table} WHERE ${foreignKey} = record.id)`;
}

/** The SQL for every bulk query column. An admin's input only ever becomes a bound parameter. */
export const SOURCES: { [Of in Subject]: Source<Of> } = {
  users: {
    typeName: 'User',
    entity: UserEntity,
    searched: 'record.search_text',
    columns: {
      id: column('record.id', "The account's id."),
      displayName: column('record.display_name', 'The name that other players see.'),
      email: column('record.email', 'The sign-in address.'),
      role: column('record.role', 'What the account may do.'),
      isSuspended: column('(record.suspended_at IS NOT NULL)', 'Whether it is suspended.'),
      emailVerified: column('record.email_verified', 'Whether the address is proved.'),
      location: column("coalesce(record.location, '')", 'Where the user lives; may be empty.'),
      language: column('record.language', 'The language that the user has chosen.'),
      characterCount: column(countOf('characters', 'owner_id'), 'How many characters they have.'),
      hostedCount: column(
        countOf('game_sessions', 'game_master_id'),
        'How many sessions they run.',
      ),
      seatCount: column(countOf('seats', 'player_id'), 'How many sessions they have a seat in.'),
      createdAt: column('record.created_at', 'When they signed up.'),
    },
  },
  characters: {
    typeName: 'Character',
    entity: CharacterEntity,
    personId: 'record.owner_id',
    searched: "concat_ws(' ', fold_text(record.name), person.search_text)",
    columns: {
      id: column('record.id', "The character's id."),
      name: column('record.name', "The character's name."),
      ownerName: column('person.display_name', "The owner's display name."),
      ownerEmail: column('person.email', "The owner's address."),
      className: column("(record.origin #>> '{characterClass,name}')", 'Its class.'),
      subclassName: column("(record.origin #>> '{subclass,name}')", 'Its subclass.'),
      backgroundName: column("(record.origin #>> '{background,name}')", 'Its background.'),
      level: column('record.level', 'From 1 to 10.'),
      experience: column('record.experience', 'A running total.'),
      seatCount: column(countOf('seats', 'character_id'), 'How many sessions it has a seat in.'),
      createdAt: column('record.created_at', 'When it was made.'),
    },
  },
  gameSessions: {
    typeName: 'GameSession',
    entity: GameSessionEntity,
    personId: 'record.game_master_id',
    searched: "concat_ws(' ', record.search_text, person.folded_name)",
    columns: {
      id: column('record.id', "The session's id."),
      title: column('record.title', "The session's title."),
      gameMasterName: column("coalesce(person.display_name, '')", 'Empty for a deleted account.'),
      gameMasterEmail: column("coalesce(person.email, '')", 'Empty for a deleted account.'),
      status: column('record.status', 'How far along it is.'),
      isPublic: column('record.is_public', 'Whether every user can see it.'),
      gameType: column('record.game_type', 'What kind of game it is.'),
      diceSystem: column('record.dice_system', 'How it rolls.'),
      location: column('record.location', 'Where it is played.'),
      seatsTaken: column('record.seats_taken', 'How many seats are taken.'),
      maxPlayers: column('record.max_players', 'How many seats there are.'),
      scheduledAt: column('record.scheduled_at', 'When play starts.'),
      localStart: column(
        'record.scheduled_at',
        'The start as clocks in timeZone show it. It is ordered as scheduledAt.',
      ),
      timeZone: column('record.time_zone', 'The IANA zone that it was planned in.'),
      createdAt: column('record.created_at', 'When it was created.'),
    },
  },
};

export function columnSource(subject: Subject, name: string): ColumnSource {
  const source = (SOURCES[subject].columns as Partial<Record<string, ColumnSource>>)[name];
  if (!source) throw new Error(`The column ${subject}.${name} was not checked.`);
  return source;
}
