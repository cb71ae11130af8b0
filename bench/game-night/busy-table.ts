import assert from 'node:assert/strict';
import { idOf } from '../seed';
import type { Site } from '../site';
import { Subscriber, type ReceivedMessage } from '../subscriber';
import { webOperation } from '../web-operations';

const PLAYERS = 4;
export const PEOPLE_AT_A_TABLE = PLAYERS + 1;
const FIRST_USER = 2;

const TABLE_CHANGED = webOperation('TableChanged');
const MAKE_ROLL = webOperation('MakeRoll');
const SPEAK = webOperation('Speak');
const ADJUST_HP = webOperation('AdjustPartyHp');
const CREATE = `mutation { result: createGameSession(input: { title: "Game night", description: "A fight",
  localStart: "2099-01-01T19:00", timeZone: "UTC" }) { gameSession { id } } }`;
const JOIN = `mutation ($id: ID!, $characterId: ID!) {
  result: joinGameSession(gameSessionId: $id, characterId: $characterId) { userErrors { message } } }`;

interface Answer {
  result: { userErrors: unknown[] };
}

interface TableEvent {
  table: { presentIds: string[] } | null;
  changedTurns: unknown[] | null;
  entry: { __typename: string } | null;
}

function eventOf({ message }: ReceivedMessage): TableEvent {
  type Frame = { payload: { data: { tableChanged: TableEvent } } };
  return (JSON.parse(message.toString()) as Frame).payload.data.tableChanged;
}

export const DEEDS = ['roll', 'speech', 'hp'] as const;
export type Deed = (typeof DEEDS)[number];

/** A host and four players, who use the web app's own operations. */
export class BusyTable {
  private readonly screens: Subscriber[] = [];
  private hpChange = 1;

  private constructor(
    private readonly site: Site,
    readonly id: string,
    private readonly host: number,
  ) {}

  static async create(site: Site, number: number): Promise<BusyTable> {
    const host = FIRST_USER + number * PEOPLE_AT_A_TABLE;
    const { result } = await site.ask<{ result: { gameSession: { id: string } } }>(host, {
      query: CREATE,
    });
    const table = new BusyTable(site, result.gameSession.id, host);
    for (let player = host + 1; player <= host + PLAYERS; player += 1) {
      await table.send(player, JOIN, { id: table.id, characterId: idOf('character', player) });
    }
    return table;
  }

  /** Opens one more screen, and returns how long the table and its feed took to arrive. */
  async openScreen(): Promise<number> {
    const screen = await Subscriber.connect(this.site.url, this.host + this.screens.length);
    const startedAt = performance.now();
    const snapshot = await screen.subscribe(TABLE_CHANGED, this.id);
    assert.equal(eventOf(snapshot).table?.presentIds.length, this.screens.length + 1);
    for (const earlier of this.screens) assert.ok(eventOf(await earlier.next()).table);
    this.screens.push(screen);
    return snapshot.at - startedAt;
  }

  async closeScreens(): Promise<void> {
    await Promise.all(this.screens.splice(0).map((screen) => screen.close()));
  }

  /** Returns how long the last screen waited, and the size of the largest event. */
  async perform(deed: Deed): Promise<{ wait: number; bytes: number }> {
    const startedAt = performance.now();
    await this.request(deed);
    const arrivals = await Promise.all(this.screens.map((screen) => screen.next()));
    for (const { entry, changedTurns } of arrivals.map(eventOf)) {
      const expected = { roll: 'Roll', speech: 'Message', hp: 1 }[deed];
      assert.equal(entry?.__typename ?? changedTurns?.length, expected);
    }
    return {
      wait: Math.max(0, ...arrivals.map(({ at }) => at - startedAt)),
      bytes: Math.max(0, ...arrivals.map(({ message }) => message.length)),
    };
  }

  private request(deed: Deed): Promise<void> {
    const [gameSessionId, player] = [this.id, this.host + 1];
    const characterId = idOf('character', player);
    if (deed === 'speech')
      return this.send(player, SPEAK, { gameSessionId, body: 'I get the doors.' });
    if (deed === 'roll')
      return this.send(player, MAKE_ROLL, { input: { gameSessionId, characterId, skill: 'LUCK' } });
    this.hpChange = -this.hpChange;
    return this.send(this.host, ADJUST_HP, {
      characterId,
      by: this.hpChange,
      track: 'PHYSICAL_HARM',
    });
  }

  private async send(
    user: number,
    query: string,
    variables: Record<string, unknown>,
  ): Promise<void> {
    const { result } = await this.site.ask<Answer>(user, { query, variables });
    assert.deepEqual(result.userErrors, []);
  }
}
