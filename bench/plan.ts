/** The noisy-neighbour measure has sites of its own, because its requests change them. */
export interface NeighbourPlan {
  users: number;
  embeddedUsers: number;
  /** How often each heavy request is sent, at each of its sizes. At most 5. */
  runs: number;
  /** The fraction of its largest input that a heavy request gets. */
  share: number;
}

export interface GameNightPlan {
  /** How many tables are busy. They are compared with a tenth as many. */
  tables: number;
  actionsEach: number;
  /** How often each table acts. */
  paceMs: number;
  feedEntries: number;
  openings: number;
}

/** The sizes and repetition counts of a benchmark run. */
export interface Plan {
  users: number;
  /** How many turns each server gets in an interleaved comparison. */
  rounds: number;
  secondsPerRound: number;
  samplesPerPage: number;
  samplesPerQuestion: number;
  /** Three times this many are sent, and one network address may ask for 100. */
  resets: number;
  subscribers: number;
  /** This must be enough that two or three slow joins do not decide the 95th percentile. */
  joins: number;
  sockets: number;
  reconnections: number;
  neighbours: NeighbourPlan;
  gameNight: GameNightPlan;
}

export const FULL_PLAN: Plan = {
  users: 100_000,
  rounds: 7,
  secondsPerRound: 4,
  samplesPerPage: 600,
  samplesPerQuestion: 15,
  resets: 30,
  subscribers: 1000,
  joins: 100,
  sockets: 5000,
  reconnections: 10,
  neighbours: { users: 20_000, embeddedUsers: 5000, runs: 5, share: 1 },
  gameNight: { tables: 100, actionsEach: 12, paceMs: 3000, feedEntries: 20_000, openings: 50 },
};

/** This only shows that the benchmark runs and its answers agree. Its figures mean nothing. */
export const SMOKE_PLAN: Plan = {
  users: 3000,
  rounds: 1,
  secondsPerRound: 1,
  samplesPerPage: 10,
  samplesPerQuestion: 1,
  resets: 2,
  subscribers: 20,
  joins: 2,
  sockets: 50,
  reconnections: 2,
  neighbours: { users: 1000, embeddedUsers: 1000, runs: 1, share: 0.1 },
  gameNight: { tables: 10, actionsEach: 1, paceMs: 200, feedEntries: 200, openings: 1 },
};
