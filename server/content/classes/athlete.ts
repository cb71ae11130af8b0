import type { ClassContent } from '../content-types';

export const athlete: ClassContent = {
  name: 'Athlete',
  description:
    'Gets there first, and still has breath to spare. Years of training before dawn gave you a body that you can trust, and showed you what else uses the road at that hour.',
  emblem: 'sprint',
  baseHp: 7,
  baseDefence: 3,
  startingMoney: 150,
  classSkill: 'SPEED',
  classFeature:
    'Off the Blocks: You take the first turn in any fight or chase, unless you were taken by surprise.',
  subclasses: [
    {
      name: 'Sprinter',
      statIncrease: 'body',
      skillIncrease: '+1 SPEED',
      example: 'Once beat something on four legs to the crossroads, and nobody timed it.',
      featureDescription: 'Once a scene, move anywhere Far as a Minor Action.',
      mechanics: { limit: 'SCENE' },
    },
    {
      name: 'Boxer',
      statIncrease: 'body',
      skillIncrease: '+1 STRENGTH',
      example: 'Fights on Saturday and teaches the youths to keep their guard up on Monday.',
      featureDescription:
        'Your bare hands take 1d6 HP instead of 1, and you attack with STRENGTH when you use them.',
      mechanics: {
        target: 'ONE',
        range: 'CLOSE',
        gate: { kind: 'ATTACK', skill: 'STRENGTH' },
        effects: [{ when: 'WIN', adjust: 'HP', by: '-1d6' }],
      },
    },
    {
      name: 'Fast Bowler',
      statIncrease: 'body',
      skillIncrease: '+1 DEXTERITY',
      example: "Learned line and length on a neighbour's mango tree.",
      featureDescription:
        'Anything that fits in your hand is a weapon: attack with DEXTERITY against Defence, as far as Far, for 1d4 HP.',
      mechanics: {
        target: 'ONE',
        range: 'FAR',
        gate: { kind: 'ATTACK', skill: 'DEXTERITY' },
        effects: [{ when: 'WIN', adjust: 'HP', by: '-1d4' }],
      },
    },
  ],
  startingItems: [
    {
      name: 'Taped Cricket Bat',
      type: 'Weapon',
      cost: 40,
      rarity: 'Common',
      description: 'More tape than willow, but the middle is still sweet.',
      range: 'Close',
      action: 'MAIN_ACTION',
      damageDice: '1d6',
      damageSkill: 'SPEED',
      damageCalc: '1d8 + SPEED against Defence',
      damageType: 'Physical',
    },
    {
      name: 'Lucky Spikes',
      type: 'Clothing',
      cost: 60,
      rarity: 'Uncommon',
      description: 'You have never lost in them, if you count carefully.',
      range: 'Self',
      action: 'PASSIVE',
      otherDetails: 'Mud, wet grass and loose ground never make a SPEED check harder.',
    },
    {
      name: 'Coconut Water',
      type: 'Consumable',
      cost: 10,
      rarity: 'Common',
      description: 'Cut and bottled this morning.',
      range: 'Close',
      action: 'MINOR_ACTION',
      healAmount: '2',
      uses: 2,
    },
  ],
  experienceBoosts: [
    'Win a race, chase or match that had something real at stake.',
    'Give up your own chance so that a teammate gets theirs.',
    'Go back and beat something that has beaten you.',
  ],
  levelProgression: [
    {
      level: 1,
      title: 'Rookie',
      description: 'You have a borrowed kit and one result that people still mention.',
    },
    {
      level: 5,
      title: 'Champion',
      description: 'Your name is painted on the school wall, and rivals train with you in mind.',
      feature: {
        name: 'Another Gear',
        type: 'MINOR_ACTION',
        description: 'Once a session, take a second Main Action this turn.',
        mechanics: {
          limit: 'SESSION',
          effects: [{ mark: 'EXTRA_MAIN_ACTION', until: 'THIS_TURN' }],
        },
      },
    },
    {
      level: 9,
      title: 'Elite',
      description: 'The whole island stops work to watch you.',
      feature: {
        name: 'Record Breaker',
        type: 'MAIN_ACTION',
        description:
          'Once a session, succeed without a roll at one feat of running, leaping or lifting just past the human limit, such as outrunning a car. Afterwards you take 1 physical harm.',
        mechanics: { limit: 'SESSION', effects: [{ adjust: 'PHYSICAL_HARM', by: '1' }] },
      },
    },
  ],
  abilities: [
    {
      name: 'Run Them Down',
      action: 'MAIN_ACTION',
      effect:
        'Chase someone as far as Far and Contest SPEED against their SPEED. Win, and you pin them until you let go or they spend a Main Action and beat your STRENGTH with theirs. Lose, and you fall and lose 1 HP.',
      mechanics: {
        target: 'ONE',
        range: 'FAR',
        gate: { kind: 'CONTEST', skill: 'SPEED' },
        effects: [
          { when: 'WIN', mark: 'PINNED' },
          { when: 'LOSE', adjust: 'HP', by: '-1', toSelf: true },
        ],
      },
    },
    {
      name: 'Over the Zinc',
      action: 'MAIN_ACTION',
      effect:
        'Cross a fence, gully or gap between roofs with one person on your back, and Check STRENGTH. You both get over either way. On a failure, you lose 2 HP or drop something that you were carrying.',
      mechanics: { gate: { kind: 'CHECK', skill: 'STRENGTH' } },
    },
    {
      name: 'Pace It Out',
      action: 'MAIN_ACTION',
      effect:
        'Run the route that someone says they took, and Check SPEED. On a success, you learn whether their timing holds and where they must have stopped or turned off. On a failure, you learn only the timing and lose 1 HP.',
      mechanics: {
        gate: { kind: 'CHECK', skill: 'SPEED' },
        effects: [{ when: 'LOSE', adjust: 'HP', by: '-1' }],
      },
    },
    {
      name: 'Friendly Wager',
      action: 'MAIN_ACTION',
      effect:
        'Once a session, dare someone who is not fighting you to a race or an arm-wrestle: Contest SPEED or STRENGTH against the same skill. Each names a small favour first. The loser pays, and even a spirit keeps the bet.',
      mechanics: {
        limit: 'SESSION',
        target: 'ONE',
        gate: { kind: 'CONTEST', skill: 'SPEED' },
        effects: [
          {
            override: 'USE_SKILL',
            until: 'THIS_ROLL',
            skill: 'STRENGTH',
            condition: 'It is an arm-wrestle',
          },
        ],
      },
    },
    {
      name: 'Sell the Dummy',
      action: 'MINOR_ACTION',
      effect:
        'Feint at an enemy Close and Contest SPEED against their DETECT. Win, and you slip past while they stumble a few steps in a direction that you choose. Lose, and your Defence is 1 lower until your next turn.',
      mechanics: {
        target: 'ONE',
        range: 'CLOSE',
        gate: { kind: 'CONTEST', skill: 'SPEED', against: 'DETECT' },
        effects: [
          { when: 'LOSE', modify: 'DEFENCE', by: '-1', until: 'MY_TURN_STARTS', toSelf: true },
        ],
      },
    },
    {
      name: 'Second Wind',
      action: 'MINOR_ACTION',
      effect:
        'Once a scene, when you have 3 HP or fewer, Check RESILIENCE. On a success, regain 2 HP. On a failure, cramp sets in and you cannot move from the spot this turn.',
      mechanics: {
        limit: 'SCENE',
        gate: { kind: 'CHECK', skill: 'RESILIENCE' },
        effects: [
          { when: 'WIN', adjust: 'HP', by: '2' },
          { when: 'LOSE', mark: 'CANNOT_MOVE', until: 'THIS_TURN' },
        ],
      },
    },
    {
      name: 'Size Them Up',
      action: 'MINOR_ACTION',
      effect:
        'Watch how someone Near moves, and Check DETECT. On a success, learn their HP, their Defence and any injury that they are hiding. On a failure, they catch you staring and take it as a challenge.',
      mechanics: { gate: { kind: 'CHECK', skill: 'DETECT' } },
    },
    {
      name: 'Slip Catch',
      action: 'REACTION',
      effect:
        'When something that you could lift is thrown or dropped Near you, dive and Check SPEED. On a success, you hold it safe and it hits nobody. On a failure, it hits you instead: lose its dice in HP, or 1 HP if it has none.',
      mechanics: { gate: { kind: 'CHECK', skill: 'SPEED' } },
    },
    {
      name: 'Through the Pain',
      action: 'REACTION',
      effect:
        'Once a scene, when you fail a SPEED, STRENGTH or RESILIENCE check with anything but a natural 1, succeed instead. Lose 1 HP for each point by which you fell short.',
      mechanics: { limit: 'SCENE' },
    },
    {
      name: 'Baton Change',
      action: 'REACTION',
      effect:
        'Once a scene, when an ally Near ends their turn, run to them, take one thing from their hands and carry it anywhere Near them. No roll is needed, but you give up your next Minor Action.',
      mechanics: { limit: 'SCENE', effects: [{ mark: 'NO_MINOR_ACTION', until: 'MY_TURN_ENDS' }] },
    },
    {
      name: 'Saw You at the Finals',
      action: 'PASSIVE',
      effect:
        'Once a session, declare that a stranger once cheered you on. They greet you as a friend, and you have +2 on CHARM rolls with them. They also tell everyone where they saw you.',
      mechanics: {
        limit: 'SESSION',
        effects: [
          {
            modify: 'ROLL',
            by: '2',
            until: 'SESSION',
            skills: ['CHARM'],
            condition: 'It is with the fan',
          },
        ],
      },
    },
    {
      name: 'Deep Lungs',
      action: 'PASSIVE',
      effect:
        'You can hold your breath for a whole scene, provided that you do not speak. While you do, smoke, water, poisoned air and anything that steals breath cannot hurt you.',
    },
  ],
};
