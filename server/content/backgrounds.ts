import type { BackgroundContent } from './content-types';

export const backgrounds: BackgroundContent[] = [
  {
    name: 'Country',
    description:
      'Long walks and early mornings taught you to last, and to read weather, animals and silence. You know which trees to leave alone after dark.',
    statAdjustment: { mind: 0, body: 1, soul: 1 },
    skills: ['RESILIENCE', 'INTUITION'],
  },
  {
    name: 'Downtown',
    description:
      "The lanes and the market taught you to carry your share and a neighbour's too. You know when to stand your ground and when to go unseen.",
    statAdjustment: { mind: 0, body: 2, soul: 0 },
    skills: ['STEALTH', 'STRENGTH'],
  },
  {
    name: 'Uptown',
    description:
      'Extra lessons and veranda talk taught you how things get decided, and by whom. You know what to read beforehand and whose name to mention.',
    statAdjustment: { mind: 2, body: 0, soul: 0 },
    skills: ['STUDY', 'CHARM'],
  },
  {
    name: 'Supernatural',
    description:
      'You grew up in a house where the dead still came and went. It taught you what to leave out for them, what to say and when not to answer your name.',
    statAdjustment: { mind: 0, body: 0, soul: 2 },
    skills: ['MAGIC', 'FAITH'],
  },
];
