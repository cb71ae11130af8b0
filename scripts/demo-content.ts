import type { Role } from '../rules/access/roles';

export const DEMO_PASSWORD = 'cotton-tree-demo';

export interface DemoAccount {
  /** The part of the address before @example.com. */
  login: string;
  displayName: string;
  role: Role;
  characters: { name: string; className: string; background: string }[];
}

export interface DemoSession {
  host: string;
  players: string[];
  inDays: number;
  time: string;
  status?: string;
  details: Record<string, unknown>;
}

export const DEMO_ACCOUNTS: DemoAccount[] = [
  {
    login: 'admin',
    displayName: 'Demo Admin',
    role: 'ADMIN',
    characters: [{ name: 'Corporal Stone', className: 'Law Keeper', background: 'Country' }],
  },
  {
    login: 'moderator',
    displayName: 'Demo Moderator',
    role: 'MOD',
    characters: [{ name: 'Sister Ivy', className: 'Prayer Warrior', background: 'Country' }],
  },
  {
    login: 'host',
    displayName: 'Demo Host',
    role: 'USER',
    characters: [{ name: 'Slim', className: 'Criminal', background: 'Downtown' }],
  },
  {
    login: 'player',
    displayName: 'Demo Player',
    role: 'USER',
    characters: [
      { name: 'Moonshine', className: 'Mystic', background: 'Supernatural' },
      { name: 'Doc Fever Grass', className: 'Medic', background: 'Uptown' },
    ],
  },
  {
    login: 'guest',
    displayName: 'Demo Guest',
    role: 'USER',
    characters: [{ name: 'Treble', className: 'Artiste', background: 'Downtown' }],
  },
];

export const DEMO_SESSIONS: DemoSession[] = [
  {
    host: 'host',
    players: ['player', 'guest', 'moderator'],
    inDays: 3,
    time: '19:00',
    status: 'CONFIRMED',
    details: {
      title: 'Chains on the Hill Road',
      description:
        'Three nights running, something has dragged a chain past the old butcher shop. Last night a taxi driver saw its eyes.\n\nAn investigation with one bad chase in it. Newcomers welcome; bring salt.',
      gameType: 'ONE_SHOT',
      directions: 'https://meet.example.com/hill-road',
    },
  },
  {
    host: 'moderator',
    players: ['guest'],
    inDays: 5,
    time: '15:00',
    details: {
      title: 'Your First Duppy',
      description:
        'Two hours, no rules knowledge needed. We learn the dice while finding out who keeps moving the furniture in an empty house.',
      gameType: 'TUTORIAL',
      maxPlayers: 4,
    },
  },
  {
    host: 'admin',
    players: ['host'],
    inDays: 9,
    time: '20:00',
    details: {
      title: 'The Golden Comb',
      description:
        'A pawnshop has a comb that should never have left the river, and the water is dropping a foot a day. First of six sessions.',
      diceSystem: 'D6_POOL',
      timeZone: 'Europe/London',
      maxPlayers: 6,
    },
  },
  {
    host: 'guest',
    players: ['host', 'admin'],
    inDays: 12,
    time: '21:00',
    details: {
      title: 'Sound Clash at the Crossroads',
      description:
        'A rival sound system has a singer who died in 1974. Somebody has to go on after him.',
      gameType: 'SPECIAL_EVENT',
      maxPlayers: 2,
      location: 'The back room of the community centre',
      directions: '12 Example Lane. Use the side gate, and ask for the back room.',
    },
  },
  {
    host: 'host',
    players: ['player', 'admin'],
    inDays: -7,
    time: '19:00',
    status: 'COMPLETED',
    details: {
      title: 'Rice on the Doorstep',
      description:
        'The babies in the lane were waking breathless, and an owl had taken to the ackee tree.',
      isPublic: true,
    },
  },
];
