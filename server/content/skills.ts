import type { SkillContent } from './content-types';

export const skills: SkillContent[] = [
  {
    name: 'CREATE',
    stat: 'mind',
    description: 'Make, perform or improvise: a verse, a disguise, a repair.',
  },
  {
    name: 'DEXTERITY',
    stat: 'body',
    description: 'Aim, balance and do fine work with steady hands.',
  },
  {
    name: 'FOCUS',
    stat: 'mind',
    description: 'Keep your mind on the task, whoever is trying to turn it.',
  },
  {
    name: 'SPEED',
    stat: 'body',
    description: 'Run, chase and move before the other one does.',
  },
  {
    name: 'STRENGTH',
    stat: 'body',
    description: 'Lift, break, hold on and hit hard.',
  },
  {
    name: 'CONVINCE',
    stat: 'mind',
    description: 'Change a mind with an argument, a threat or a good lie.',
  },
  {
    name: 'DETECT',
    stat: 'mind',
    description: 'Notice the clue, the ambush or the thing out of place.',
  },
  {
    name: 'MAGIC',
    stat: 'soul',
    description: 'Sense, ward off and bargain with what is not alive.',
  },
  {
    name: 'FAITH',
    stat: 'soul',
    description: 'Draw on what you believe to steady yourself and shield others.',
  },
  {
    name: 'STUDY',
    stat: 'mind',
    description: 'Know it already, or know how to find it out.',
  },
  {
    name: 'STEALTH',
    stat: 'body',
    description: 'Go unseen, keep quiet and take without being noticed.',
  },
  {
    name: 'LUCK',
    stat: 'soul',
    description: 'Come out well when nothing is left but chance.',
  },
  {
    name: 'INTUITION',
    stat: 'soul',
    description: 'Read a person or a place, and feel when something is wrong.',
  },
  {
    name: 'CHARM',
    stat: 'soul',
    description: 'Make people like you, trust you and follow you.',
  },
  {
    name: 'RESILIENCE',
    stat: 'body',
    description: 'Bear pain, fear, poison and long nights, and keep going.',
  },
];
