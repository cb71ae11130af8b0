import type { ClassContent } from '../content-types';

export const prayerWarrior: ClassContent = {
  name: 'Prayer Warrior',
  description:
    'Holds the door when everyone else runs. You are the one they send for at three in the morning, and you come with your shoes on and your mind made up.',
  emblem: 'prayer',
  baseHp: 7,
  baseDefence: 3,
  startingMoney: 120,
  classSkill: 'FAITH',
  classFeature:
    "Stand Firm: Once a scene, when fear or a spirit's power would make you flee, freeze or kneel, it does not. Allies Close to you have +1 on rolls to resist the same thing.",
  subclasses: [
    {
      name: 'Intercessor',
      statIncrease: 'soul',
      skillIncrease: '+1 FAITH',
      example: 'Keeps a list of names in an exercise book and prays through it every night.',
      featureDescription:
        'At the start of a session, name one person. You know whenever they are in danger, and your abilities that reach an ally Close or Near reach them as far as Far.',
    },
    {
      name: 'Street Preacher',
      statIncrease: 'mind',
      skillIncrease: '+1 CONVINCE',
      example: 'Has a congregation of sixty on the morning bus, willing or not.',
      featureDescription:
        'Your voice carries Far over any noise, and nothing supernatural can silence or imitate it.',
    },
    {
      name: 'Doorkeeper',
      statIncrease: 'body',
      skillIncrease: '+1 STRENGTH',
      example: 'Opens the church, stacks the benches and sees trouble back to the gate.',
      featureDescription:
        'While you stand in a doorway, gate or narrow passage, you have +1 Defence and cannot be pushed out of it.',
    },
  ],
  startingItems: [
    {
      name: 'Brass Handbell',
      type: 'Weapon',
      cost: 35,
      rarity: 'Common',
      description: 'It called three generations to prayer, and restless things cannot bear it.',
      range: 'Near',
      action: 'MAIN_ACTION',
      damageDice: '1d4',
      damageSkill: 'FAITH',
      damageCalc: '1d8 + FAITH against Defence',
      damageType: 'Spiritual',
      otherDetails: 'Against the living, it is only a bell.',
    },
    {
      name: "Grandmother's Bible",
      type: 'Ward',
      cost: 25,
      rarity: 'Uncommon',
      description: 'Falls open at the Psalms, with every birth and death written inside the cover.',
      range: 'Close',
      action: 'PASSIVE',
      otherDetails: "Left open by a bed, it keeps spirits out of the sleeper's dreams.",
    },
    {
      name: 'Olive Oil',
      type: 'Consumable',
      cost: 15,
      rarity: 'Common',
      description: 'A small bottle, prayed over for seven mornings.',
      range: 'Close',
      action: 'MAIN_ACTION',
      healAmount: '2',
      uses: 3,
    },
  ],
  experienceBoosts: [
    'Stand between danger and someone who cannot face it.',
    'Show mercy to someone, living or dead, who has not earned it.',
    'Keep to your convictions when it costs you something.',
  ],
  levelProgression: [
    {
      level: 1,
      title: 'Devotee',
      description: 'You are first to arrive and last to leave, and you know every verse.',
    },
    {
      level: 5,
      title: 'Shepherd',
      description: 'People have begun to stand behind you when the dogs go quiet.',
      feature: {
        name: 'Not One Lost',
        type: 'REACTION',
        description:
          'Once a session, when you retreat from a scene, every ally Near gets out with you, even those who are down or held.',
      },
    },
    {
      level: 9,
      title: 'Prophet',
      description: 'You speak less than you used to, because of how often it comes true.',
      feature: {
        name: 'It Shall Come to Pass',
        type: 'MINOR_ACTION',
        description:
          'Once a session, say aloud how one action by someone in the scene will turn out. The next time that they try it this session, it succeeds or fails as you said, without a roll.',
      },
    },
  ],
  abilities: [
    {
      name: 'Rebuke',
      action: 'MAIN_ACTION',
      effect:
        'Order a spirit Near to go: Contest FAITH against its MAGIC. Win, and it is driven back to Far, losing 2 HP the first time in a scene. Lose, and it comes Close and you lose 1 HP.',
    },
    {
      name: 'Call Them by Name',
      action: 'MAIN_ACTION',
      effect:
        "Hold someone who is possessed and Contest FAITH against the spirit's RESILIENCE, with +2 if a loved one is Near. Win, and it leaves them and cannot return. Lose, and you take 1 spiritual harm.",
    },
    {
      name: 'All-Night Vigil',
      action: 'MAIN_ACTION',
      effect:
        'Once a session, pray in a troubled place until dawn, giving up your rest, and Check FAITH. On a success, learn what wrong was done there and what would put it right. On a failure, learn only the wrong.',
    },
    {
      name: 'Search Your Heart',
      action: 'MAIN_ACTION',
      effect:
        'Once a scene, ask someone to own what they did: Contest FAITH against their RESILIENCE. Win, and they confess or lose 2 HP to their conscience, as they choose. Lose, and they name a failing of yours for all to hear.',
    },
    {
      name: 'Raise a Chorus',
      action: 'MINOR_ACTION',
      effect:
        'Once a scene, start a hymn and Check FAITH. On a success, each ally Near who joins in regains 1 HP. Either way, everything within Far hears exactly where you are.',
    },
    {
      name: 'Try the Spirit',
      action: 'MINOR_ACTION',
      effect:
        'Greet a spirit or a stranger in peace, and Check FAITH, once for each. On a success, you know whether they mean ill to anyone present, and to whom. On a failure, they sense the test and take offence.',
    },
    {
      name: 'Deal with Me',
      action: 'MINOR_ACTION',
      effect:
        'Call out an enemy Near and Contest FAITH against their FOCUS. Win, and they can attack nobody but you until your next turn. Lose, and they have +1 on attacks against your allies for as long.',
    },
    {
      name: 'Stand in the Gap',
      action: 'REACTION',
      effect:
        'When an attack hits an ally Close, take the hit yourself and Check FAITH. On a success, it takes 1 HP less. On a failure, it takes the full amount.',
    },
    {
      name: 'Hold the Door',
      action: 'REACTION',
      effect:
        'When anything tries to come through a door, gate or window Close, Contest FAITH against its STRENGTH. Win, and it stays outside until your next turn. Lose, and it bursts in and you lose 2 HP.',
    },
    {
      name: 'Not Finished Yet',
      action: 'REACTION',
      effect:
        'Once a session, when you would drop to 0 HP, Check FAITH. On a success, stay up with 1 HP. On a failure, take one last Main Action before you fall.',
    },
    {
      name: 'Fasting',
      action: 'PASSIVE',
      effect:
        "At the start of a session, you may choose to fast. Until it ends, your maximum HP is 2 lower and you have +1 on FAITH rolls. If you eat, you lose the bonus, and the HP returns only after a night's rest.",
    },
    {
      name: 'Church Family',
      action: 'PASSIVE',
      effect:
        'In any district, a churchgoing household will feed and shelter your group for a night and tell you who is sick, missing or newly buried. Bring violence to their door, and none will until you make amends.',
    },
  ],
};
