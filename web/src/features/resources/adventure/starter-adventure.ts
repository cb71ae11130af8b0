import type { Adventure } from './adventure-types';

const paragraphs = (...parts: string[]): string => parts.join('\n\n');
const list = (...items: string[]): string => items.map((item) => `- ${item}`).join('\n');

export const starterAdventure: Adventure = {
  title: 'Short Weight',
  suits: 'For 2 to 5 level-1 characters of any classes, in about three hours.',
  contentNote: 'Guns, debt, a parent’s death, and people locked in a building with a risk of fire.',
  preparation: paragraphs(
    'Read this through once, and ask what anyone would rather leave out. The scenes leave 15 minutes for a break.',
    list(
      '**Checks** are 1d8 + skill, needing 5, or 7 if hard. Allow any skill that fits the plan. With the d6 pool, they need 1 success, or 2 if hard.',
      '**Failure never hides a clue.** Give the clue, apply the cost, and award 1 Narrative Control.',
      '**Turns** go to the characters first, then their foes. Anyone Close can spend a Main Action to bring a downed friend back to 1 HP.',
    ),
    'The numbers suit three characters. For other parties:',
    list(
      '**Two:** the Calf has 10 HP and no Chain Sweep. Only Dane draws a gun.',
      '**Four:** the Calf has 20 HP and two Main Actions a turn, never against the same target. Each gunman has 6 HP.',
      '**Five:** as for four, but the Calf has 25 HP and each gunman 8.',
    ),
  ),
  hook: paragraphs(
    'Something with a chain has wrecked two stalls at the market in Patience Gap, an invented town in the Jamaican hills. People say that it is Maas Zeke Tulloch, the butcher, buried six weeks ago. His daughter Nadine wants his name cleared.',
    'Ask each player: **what did Nadine once do for you, and what did your family buy from her father?**',
  ),
  truth: paragraphs(
    'It is Zeke. For thirty years he sold meat against four hollowed brass weights. Dying, he had Nadine write down everyone he had cheated, and gave his savings to his friend **Lascelles Garvin** to repay them. Garvin kept the money and the weights. Zeke rose as a Rolling Calf, and smashes whatever stands between him and his brass.',
    'Garvin owns the market, and has a buyer if the vendors give up their leases by Saturday. Two of his debtors, **Dane** and **Shelly**, have hidden a weight in each of three stalls. Two are wrecked, and Miss Ivy’s is next.',
    'It is Friday. Tonight the vendors will sleep in the market in protest, so Garvin has hidden the fourth weight there himself. The Calf comes at midnight.',
  ),
  scenes: [
    {
      title: 'The hook: nobody buys from Tulloch',
      minutes: 20,
      readAloud:
        'Friday noon, and every shop on Market Street has a queue except this one. Nadine Tulloch is scrubbing a painted cow off her shutter. She has cooked for you, far too much. “Thirty years my father fed this town,” she says. “Find out who is doing this to his name.” Behind her, the pan of the empty scale sinks slowly, as though someone had laid a thumb on it.',
      running: paragraphs(
        'Let everyone introduce their character over lunch. Nadine tells them about the wrecked stalls and the protest, and offers 50 fc each. She insists that her father was honest.',
        list(
          '**Watch Nadine: Check INTUITION.** She is ashamed, and keeps touching an exercise book in her apron. On a failure, she catches the stare, and asking for the book becomes hard.',
          '**Examine the scale: Check DETECT or MAGIC.** Its four weights are gone; Nadine says that Mr Garvin took them as keepsakes. On a failure, the pan also burns the character for 1 HP.',
          '**Ask for the book: Check CHARM or CONVINCE.** She hands it over (clues 1 and 2). On a failure, she admits clue 1, sends them out, and brings the book only at midnight.',
        ),
        'Move on when a boy runs past, shouting that Miss Ivy has found scorch marks at her stall.',
      ),
    },
    {
      title: 'The signs: what the market saw',
      minutes: 40,
      readAloud:
        'The market is one long hall under a zinc roof, smelling of thyme and burnt wood. Two stalls lie in splinters. Hoofprints are scorched into the concrete, and they stop beside a third, where an old woman is stacking yams as if nothing had happened. “Mi nah move,” she says, before you can ask. Upstairs, somebody closes an office blind.',
      running: paragraphs(
        'Draw four boxes for the time left before midnight. **Each failure in this scene wastes time and fills one box**, up to three. Let the party split up, and give everyone a turn.',
        list(
          '**The stalls: Check DETECT.** The Calf ignored the meat and dug for something. Under Miss Ivy’s yams is a hollow brass weight stamped E.T. (clues 1 and 3).',
          '**Miss Ivy: no roll** for anyone who helps her stack. She gives clue 5, and lends salt and a tarred whip. Last night, only moonlight through a nail hole turned the Calf from her stall.',
          '**The vendors: Check CHARM.** They give clue 4, and saw Dane and Shelly at each stall before it was wrecked. Both are in debt to Garvin, and Dane is Miss Ivy’s grandson.',
          '**The cotton tree behind the market: Check MAGIC or FAITH.** Two trampled weights lie among the roots. A voice groans, “Mi did gi Garvin di money” (“I gave Garvin the money”: clues 2 and 3).',
          '**Garvin’s office: Check STEALTH, or CONVINCE to be shown in.** On the desk are the sale contract, Zeke’s cash tin and a note: “Last one, public scale. Lock up at 10” (clues 2, 4 and 6).',
        ),
        'Garvin, if challenged, offers 100 fc each to go home. Move on once the party has five clues or has filled three boxes.',
      ),
    },
    {
      title: 'The trouble: two on a motorbike',
      minutes: 35,
      readAloud:
        'It is past ten at night when a motorbike rolls across the lane ahead of you and stops. The woman keeps the engine running. The young man climbs off and lifts his shirt to show a pistol. “Mr Garvin says you have something of his.” It would sound better if his voice were steady.',
      running: paragraphs(
        'Dane and Shelly want whatever the party has found. They have just padlocked the market on Garvin’s orders. Dane does not know that Miss Ivy, his grandmother, is inside.',
        list(
          '**Talk: a hard check of CONVINCE or CHARM**, normal if anyone mentions their debts. Telling Dane about Miss Ivy needs no roll. On a success, they change sides and hand over the key. On a failure, they snatch one piece of evidence, though never the book, and ride off.',
          '**Run: everyone Checks SPEED or STEALTH.** The party gets away, but each who fails loses 1 HP on a zinc fence.',
          '**Fight:** each pistol attacks with DEXTERITY against Defence, as far as Far, for 1d6 HP. When one gunman is down, the other surrenders the key. If the party loses, they wake with 3 HP each and no evidence but the book.',
        ),
        'However it ends, Shelly lets slip clue 6. Failed talk or a lost fight fills another box. A patty and a breather then restore 2 HP each.',
        '**Each empty box buys one preparation**, without a roll: loosen the roof sheets, break the padlock, fetch Garvin’s cash tin, or find a missed clue. The vendors will not leave before they see the Calf, and the last weight is wedged fast until it comes.',
      ),
    },
    {
      title: 'The confrontation: midnight at the scale',
      minutes: 50,
      readAloud:
        'Every dog in Patience Gap stops barking. Outside, the full moon has turned the street white; under the zinc it is black, and twelve vendors are holding their breath. You hear a chain, dragging link by link. Two fires open at the end of the aisle, as high as a man’s head. Then they blink.',
      running: paragraphs(
        'The Calf comes through the back wall, and burning rubble closes the gap. The fourth weight shakes loose from the public scale, in the middle of the hall; everything inside is Near. A party outside can squeeze in through a vent. Nadine is here with the book. Garvin watches from his office stairs, clutching the tin if he still has it.',
        'The Calf attacks whoever holds a weight or blocks its way. If the vendors are still locked in, they shelter behind the scale, and one is hurt at the end of each round. Tell the players their options, each a Main Action:',
        list(
          '**Open the doors:** use the key, or Check STRENGTH or DEXTERITY. On a failure, they open, but the crush costs 2 HP.',
          '**Let in the moon:** Check DEXTERITY or STRENGTH, with no roll if the sheets were loosened. On a failure, the sheet comes down with the climber, who loses 2 HP.',
          '**Attack:** any weapon hurts it. Moonlight and the whip each lower its Defence by 1.',
        ),
        'Or they can **settle the account**. Zeke groans, “Weigh it,” so that they know to try. It takes three steps, in any order, each a Main Action:',
        list(
          '**Show the cheat.** Set a hollow weight, or its shards, against a true one: Check STUDY, DETECT or MAGIC.',
          '**Read the names** from the book: Check FOCUS, FAITH or CREATE. If Nadine is asked to read with them, add +2.',
          '**Pay.** Put the tin on the scale, with no roll if they hold it. Otherwise Contest CONVINCE or STEALTH against Garvin’s FOCUS, or pledge their own money with a hard check of CHARM.',
        ),
        'A failed step costs 1 spiritual harm, and succeeds without a roll when anyone next tries it. In a round when someone attempts a step and nobody attacks, the Calf uses only Eyes of Fire. After the third step, it kneels.',
        'End the scene when the account is settled, the Calf is at 0 HP, or the party flees or is all down.',
      ),
    },
    {
      title: 'The morning after: Saturday market',
      minutes: 20,
      readAloud:
        'Morning comes up grey and smelling of wet ash. The first country bus unloads at the corner, because it is Saturday, and people must eat whatever walked last night. Someone hands you cocoa tea. Across the road, Nadine stands before her shutter with the key in her hand.',
      running: paragraphs(
        'Describe the ending that they earned. Then the sergeant asks who planted the weights: do they name Dane and Shelly?',
        '**To have Garvin charged, Check CONVINCE**, with no roll if they have his papers or a gunman will testify. On a failure, he loses the sale but stays free, and remembers them.',
        'Ask each player what the town now says about their character. Award **300 experience each, plus 50 for each class experience boost met**, whatever the ending. Nadine, Dane or Shelly may become a follower of someone with CHARM 1 or more.',
      ),
    },
  ],
  clues: [
    {
      fact: '1. Zeke gave short weight for thirty years, and the Calf is his spirit.',
      foundBy: 'Nadine’s exercise book, or the hollow weight at Miss Ivy’s stall.',
    },
    {
      fact: '2. Zeke left money to repay everyone, and Garvin kept it. Owning the cheat, reading the names and paying would free him.',
      foundBy: 'The book’s last page, the voice at the cotton tree, or the letter in the cash tin.',
    },
    {
      fact: '3. The Calf goes wherever its weights are hidden.',
      foundBy: 'The digging at the wrecked stalls, or the weights at the cotton tree.',
    },
    {
      fact: '4. Garvin needs the market empty by Saturday. Only those who refused him have been haunted.',
      foundBy: 'The vendors’ gossip, or the contract in his office.',
    },
    {
      fact: '5. Moonlight and a tarred whip in the left hand weaken a Rolling Calf.',
      foundBy: 'Miss Ivy, or a check of STUDY or MAGIC to remember the stories.',
    },
    {
      fact: '6. The last weight is under the public scale, and the vendors are to be locked in with it.',
      foundBy: 'The note on Garvin’s desk, or Shelly in the lane.',
    },
  ],
  people: [
    {
      name: 'Nadine Tulloch',
      role: 'The butcher’s daughter',
      wants: 'To mourn her father without being ashamed of him.',
      knows: 'All 212 names in the book. Garvin told her that everyone had been quietly paid.',
      manner: 'Answers a hard question by putting more food on your plate.',
    },
    {
      name: 'Miss Ivy Brackett',
      role: 'Yam seller and leader of the protest',
      wants: 'To keep her stall, and to get her grandson Dane away from Garvin.',
      knows: 'The wards. She tells everyone that she will sleep here tonight, but Dane avoids her.',
      manner: 'Never stops working, and hands you things to hold.',
    },
    {
      name: 'Lascelles Garvin',
      role: 'Market owner and moneylender',
      wants: 'To sell before the bank learns that he is ruined.',
      knows: 'Everything. He tells himself that nobody will be more than frightened.',
      manner: 'Asks warmly after your mother, then mentions what she owes.',
      numbers: { hp: 4, defence: 1, skills: ['CONVINCE +2', 'FOCUS +1'], pool: 3 },
    },
    {
      name: 'Dane Brackett',
      role: 'Gunman, formerly a truck driver',
      wants: 'His truck back. Garvin seized it, and has promised it for Saturday.',
      knows: 'Who ordered the weights planted. He has never shot anyone.',
      manner: 'Rehearses his threats, and still says “good evening” first.',
      numbers: { hp: 4, defence: 1, skills: ['DEXTERITY +1', 'STRENGTH +1'], pool: 2 },
    },
    {
      name: 'Shelly Marsh',
      role: 'Garvin’s collector, and the steadier gun',
      wants: 'To clear the loan that paid for her mother’s operation.',
      knows: 'Where the last weight is. She has saved every voice note that Garvin sent.',
      manner: 'Speaks quietly, and asks what your offer is worth in figures.',
      numbers: { hp: 4, defence: 1, skills: ['DEXTERITY +2', 'SPEED +1'], pool: 3 },
    },
  ],
  duppy: {
    name: 'Maas Zeke, the Rolling Calf',
    description: paragraphs(
      'A black calf as big as a delivery van, with a butcher’s pencil still behind one ear. He wants his debt paid, can manage only a few words, and never strikes anyone who is down.',
      'Unwarded, he is hard to hurt: an attack at +1 hits 23% of the time. With both moonlight and the whip, his Defence is 1 and it hits 44% of the time. Zeke, his moves and every effect in play are our invention.',
    ),
    numbers: {
      hp: 15,
      defence: 3,
      skills: ['STRENGTH +3', 'MAGIC +2', 'RESILIENCE +2', 'SPEED +1'],
      pool: 4,
    },
    moves: [
      {
        name: 'Charge',
        action: 'MAIN_ACTION',
        effect: 'He rushes someone Near and attacks with STRENGTH against Defence, for 1d6 HP.',
      },
      {
        name: 'Eyes of Fire',
        action: 'MINOR_ACTION',
        effect:
          'Someone Near must Check RESILIENCE or FAITH. On a failure, they lose 1 HP, unless they say aloud what they owe and to whom. Each debt works once.',
      },
      {
        name: 'Chain Sweep',
        action: 'REACTION',
        effect:
          'When someone Close hits him, they must Check SPEED. On a failure, the chain trips them, and they lose 1 HP and their next Minor Action.',
      },
      {
        name: 'Called by the Brass',
        action: 'PASSIVE',
        effect:
          'Throwing a weight is a Minor Action, and he spends his next Main Action stamping it to shards. Each weight works once.',
      },
    ],
    signs: [
      { text: 'He was a dishonest butcher in life.', source: 'tradition' },
      { text: 'He drags a chain, and has eyes of fire.', source: 'tradition' },
      { text: 'Like other duppies, he lingers at a cotton tree.', source: 'tradition' },
      { text: 'Empty scales dip, and his hoofprints scorch concrete.', source: 'invention' },
    ],
    wards: [
      {
        text: 'Moonlight. In play, his Defence is 1 lower once the roof is open.',
        source: 'tradition',
      },
      {
        text: 'A tarred whip in the left hand. In play, his Defence is 1 lower while anyone Near holds it so.',
        source: 'tradition',
      },
      {
        text: 'Salt, as for any duppy. In play, Miss Ivy has three handfuls: throw one as a Minor Action, and he cannot come Close to you until your next turn.',
        source: 'tradition',
      },
      {
        text: 'An honest reckoning: the cheat shown, the names read and the debt paid. It frees him for good.',
        source: 'invention',
      },
    ],
  },
  endings: list(
    '**Paid in full.** The account is settled, with no blow needed. The chain falls, and a tired man in an apron nods to his daughter and is gone. Nadine reopens with a new scale, and her first customer checks it twice. One name in the book goes unclaimed: that customer is dead too, and will be coming to collect.',
    '**Driven off.** At 0 HP, the Calf bursts into cinders. The market is saved, but the debt stands, and the chain is heard again at the next dark moon. Nadine asks for help to trace 212 people before then.',
    '**The market burns.** The party flees or falls. Dane drags the last of them and the vendors out, and the hall is ash by dawn. Miss Ivy sets up on the pavement. In the ruins she finds a brass weight, and asks what they think should be done with it. She is looking up the hill, at Garvin’s house.',
  ),
};
