import type { Creature, Lore } from './bestiary-types';

const told = (text: string): Lore => ({ text, provenance: 'TRADITION' });
const invented = (text: string): Lore => ({ text, provenance: 'INVENTION' });

/** Signs run from faint to unmistakable. */
export const bestiary: Creature[] = [
  {
    key: 'duppy',
    name: 'Duppy',
    island: 'Jamaica',
    tradition:
      'A duppy is one of the restless dead, and may help the living or harm them. Duppies visit in dreams, and dwell at cotton trees and in bamboo.',
    invention:
      'It wants one thing put right: a forged land title, a false statement, a killing filed as an accident. It strikes whoever hides the truth, attacking someone Close with MAGIC +2 against Defence, for 1d4 HP.',
    hp: 6,
    defence: 2,
    signs: [
      invented(
        'Voice notes arrive from a number that was cut off months ago. Each is nine seconds of someone trying to speak.',
      ),
      told('Something lingers in the bamboo, and among the roots of the cotton tree.'),
      told('A person who is dead and buried keeps coming to the family in dreams.'),
      invented(
        'The security footage shows one mourner too many, wearing the face on the funeral programme.',
      ),
    ],
    wards: [
      told('Salt keeps the restless dead away.'),
      invented(
        'Find what it left undone, promise aloud to finish it, and Check CONVINCE or FAITH. On a success, it harms nobody for three nights, and rests once the promise is kept.',
      ),
    ],
  },
  {
    key: 'rolling-calf',
    name: 'Rolling Calf',
    island: 'Jamaica',
    tradition:
      'The Rolling Calf is the spirit of someone dishonest in life, most often a butcher. It roams at night with fiery eyes, dragging a chain, and fears moonlight and a tarred whip held in the left hand.',
    invention:
      'It wants its debts paid, and wrecks whatever stands between it and the tools of its cheating. It charges someone Near with STRENGTH +3 against Defence, for 1d6 HP, and never strikes anyone who is down.',
    hp: 15,
    defence: 3,
    signs: [
      invented('Empty scales dip in every shop on the street, as if under a thumb.'),
      invented('Hoofprints are scorched into the concrete, and lead to a wrecked stall.'),
      told('A chain is heard dragging along the road at night.'),
      told('A horned beast blocks the way, with eyes of fire.'),
    ],
    wards: [
      told('It fears a tarred whip held in the left hand.'),
      invented(
        'Open a roof or draw it into the open, so that moonlight falls on it. Its Defence is 1 lower while it stands there.',
      ),
      invented(
        'Show the cheat (Check STUDY), read out the names of the cheated (Check FOCUS) and pay them back. An honest reckoning frees it for good.',
      ),
    ],
  },
  {
    key: 'ol-hige',
    name: 'Ol’ Hige',
    island: 'Jamaica',
    tradition:
      'Ol’ Hige sheds her skin at night and flies as an owl to steal the breath of sleepers. If rice is left in her way, she must stop to count it.',
    invention:
      'She wants more years, and owns a block of cheap rooms so that she can take a little from every tenant. She draws the breath of someone Close with MAGIC +3 against Defence, for 1d4 HP, and regains 1 HP on a hit.',
    hp: 10,
    defence: 3,
    signs: [
      invented('The clinic has run out of inhalers, and every new patient gives the same address.'),
      invented('There are soft brown feathers on the inside of a tenth-floor burglar grille.'),
      told('An owl comes to the house by night, and a sleeper is robbed of breath.'),
      told('An old woman slips off her skin and flies away as a bird.'),
    ],
    wards: [
      told('Leave rice in her path, for she must count every grain.'),
      invented(
        'While she is counting anything, call out wrong numbers and Contest CONVINCE against her FOCUS +2. If you win, she starts again and loses her next Main Action.',
      ),
    ],
  },
  {
    key: 'river-mumma',
    name: 'River Mumma',
    island: 'Jamaica',
    tradition:
      'River Mumma guards the river, and is seen at noon with her golden comb. Its fish are her children, and her gaze is best avoided. If she is caught, the river dries up.',
    invention:
      'She wants the illegal sand mining stopped, and her comb back from the pawnshop. Her current drags at someone Near the water with MAGIC +4 against Defence, for 1d6 HP. At 0 HP she sinks away, and the town’s taps run dry.',
    hp: 18,
    defence: 4,
    signs: [
      invented('Every day at twelve, the standpipes run cold and smell of wet stone.'),
      invented('A sand truck stands on a dry road, its locked cab full of water and live mullet.'),
      told('A golden comb lies on a rock beside a deep pool.'),
      told('At noon, a woman with a fish’s tail rises from the water to tend her long hair.'),
    ],
    wards: [
      told('Do not meet her gaze, and leave her fish alone.'),
      invented(
        'Wade in, give back what was taken from her pool, and Check CHARM. On a success, she stills the water and answers one question about anything it has carried.',
      ),
    ],
  },
  {
    key: 'three-foot-horse',
    name: 'Three-foot Horse',
    island: 'Jamaica',
    tradition:
      'The Three-foot Horse runs on moonlit nights, very swift on its three legs, and its breath is deadly. A traveller is safe from it in darkness or under trees.',
    invention:
      'It wants its old bridle path, now a floodlit highway, and runs down the street racers who bet there. It breathes on someone Close with MAGIC +2 against Defence, for 1d8 HP.',
    hp: 14,
    defence: 4,
    signs: [
      invented('On bright nights, a speed camera keeps photographing an empty lane.'),
      invented(
        'A crashed racing car has no dent behind, but its rear paint has blistered in two nostril-shaped patches.',
      ),
      told('Uneven hoofbeats come down the moonlit road, faster than anyone can run.'),
      told('A steed one leg short gallops out under the moon, and its breath kills.'),
    ],
    wards: [
      told('Keep to the dark, or get in under a tree.'),
      invented(
        'Cut the streetlights with a check of DEXTERITY or STUDY. On a success, it cannot attack anyone in the shadow of a wall or bridge for the rest of the scene.',
      ),
    ],
  },
  {
    key: 'whooping-boy',
    name: 'Whooping Boy',
    island: 'Jamaica',
    tradition:
      'The Whooping Boy is a duppy who rides the Three-foot Horse on moonlit nights. He is known by the cry that gives him his name.',
    invention:
      'He wants someone to answer him, and mimics lookouts’ signals until rival crews are ready to shoot. His cry strikes someone as far as Far with MAGIC +2 against Defence, for 1d4 HP.',
    hp: 7,
    defence: 3,
    signs: [
      invented('Car alarms go off one after another down the avenue, at the pace of a gallop.'),
      invented(
        'The same high, delighted shout breaks into every police and taxi radio, nearer each time.',
      ),
      told('A young rider cries out in the moonlight, astride a three-legged mount.'),
    ],
    wards: [
      told('Leave the moonlit road for the cover of trees, and let the rider pass.'),
      invented(
        'Answer his call with a better one: Contest CREATE against his CHARM +2. If you win, he rides wherever you point, and stays away until the next full moon.',
      ),
    ],
  },
  {
    key: 'soucouyant',
    name: 'Soucouyant',
    island: 'Trinidad',
    tradition:
      'The soucouyant passes for an old woman by day. At night she leaves her skin in a mortar and flies as a ball of fire to drink the blood of sleepers. Salt in the skin keeps her from putting it on again.',
    invention:
      'She wants a steady supply and no questions, so she lends money and takes the interest in blood. She dives at someone Near with SPEED +3 against Defence, burning them for 1d6 HP.',
    hp: 12,
    defence: 3,
    signs: [
      invented(
        'Smoke alarms chirp at three each morning, but only in homes that are behind on a loan.',
      ),
      told('A sleeper wakes weak, with blue-black marks where blood was drawn.'),
      told('A ball of fire crosses the rooftops and slips in through a keyhole.'),
      told('An empty human skin lies hidden in a mortar.'),
    ],
    wards: [
      told('Find the skin that she left behind, and put salt in it.'),
      invented(
        'Catch her with a fire extinguisher: Check DEXTERITY as a Main Action. On a success, she drops to the ground, and her Defence is 1 lower until the end of her next turn.',
      ),
    ],
  },
  {
    key: 'la-diablesse',
    name: 'La Diablesse',
    island: 'Trinidad',
    tradition:
      'La Diablesse appears as a beautiful woman in a wide hat, with a long skirt that hides one cloven hoof. She leads men astray at night, and leaves them lost far from home.',
    invention:
      'She wants the men whose money makes complaints disappear, and finds them at the best fetes. As a Main Action, she Contests CHARM +4 against the FOCUS of someone Near, who follows her for a turn if she wins. Cornered, she kicks with STRENGTH +2 against Defence, for 1d6 HP.',
    hp: 12,
    defence: 4,
    signs: [
      invented(
        'A missing man’s phone shows him walking a straight line for hours, across places with no road.',
      ),
      invented('In every photograph from the fete, the same guest has just turned her head away.'),
      told('A beautiful stranger in a wide hat draws a man farther and farther from his way home.'),
      told('Beneath a long skirt are one human foot and one hoof.'),
    ],
    wards: [
      told('Turn your clothes inside out to break her hold and find the way home.'),
      invented(
        'Remind her follower who is waiting up for them, and Check CONVINCE. On a success, they stop, and she cannot lure them again tonight.',
      ),
    ],
  },
  {
    key: 'douen',
    name: 'Douen',
    island: 'Trinidad',
    tradition:
      'Douens are said to be the spirits of children who died unbaptised, faceless under broad straw hats, with their feet turned backward. They learn the names of living children, and call them away into the forest.',
    invention:
      'It wants playmates, and has led off a child who saw a crime and is safer lost than found. It never wounds, but Contests CHARM +3 against the INTUITION of someone Near. If it wins, they follow a familiar voice and lose their next Main Action.',
    hp: 4,
    defence: 3,
    signs: [
      invented('The head count after recess comes out one too high, though the register is right.'),
      told('A voice from the bush calls a child by name, and nobody in the family has spoken.'),
      told('Small footprints point one way, but whoever made them went the other.'),
      told('Under a broad straw hat is a child with no face.'),
    ],
    wards: [
      told('Never call a child’s name outdoors.'),
      invented(
        'Challenge it to hide-and-seek, and Contest DETECT against its STEALTH +3. If you win, it brings back everyone it has led away.',
      ),
    ],
  },
  {
    key: 'papa-bois',
    name: 'Papa Bois',
    island: 'Trinidad',
    tradition:
      'Papa Bois guards the forest and its animals, as a strong old man with hooves and leaves in his beard. He sounds a horn to warn of hunters, and may take the shape of a deer to lead them astray. Whoever meets him should greet him politely.',
    invention:
      'He has come down to the port after wildlife traffickers, and wants every cage opened. He warns once, then swings his staff at someone Close with STRENGTH +4 against Defence, for 1d8 HP.',
    hp: 20,
    defence: 5,
    signs: [
      invented('Every caged songbird on the street falls silent and faces the hills.'),
      invented(
        'Vines as thick as a wrist have pulled the doors off a shipping container overnight.',
      ),
      told('A horn sounds among the trees, and the game vanishes ahead of the hunters.'),
      told('A deer turns into a hairy old man with leaves in his beard.'),
    ],
    wards: [
      told('Greet him politely, and do not stare at his hooves.'),
      invented(
        'Free a trapped animal in his sight. He will not strike you this scene, and you add +2 to your next check to bargain with him.',
      ),
    ],
  },
  {
    key: 'baccoo',
    name: 'Baccoo',
    island: 'Guyana',
    tradition:
      'The baccoo is a small spirit that throws stones and moves things about the house. It can be kept in a corked bottle, and serves an owner who feeds it milk and bananas.',
    invention:
      'A gold smuggler used it to frighten witnesses, then went to prison, and now it wants its back wages. It hurls stones at someone as far as Far with DEXTERITY +3 against Defence, for 1d4 HP.',
    hp: 6,
    defence: 4,
    signs: [
      invented('A man who lives alone has a standing grocery order big enough for a nursery.'),
      told('Things move about the house by themselves, and the milk and bananas disappear.'),
      told('Stones rain on the roof, and no thrower can be found.'),
      invented(
        'A knee-high figure sits on the office safe, knocking on an empty bottle and demanding its pay.',
      ),
    ],
    wards: [
      told('Keep it fed on milk and bananas.'),
      told('Shut it in a bottle, and never draw the cork.'),
      invented(
        'Offer it better terms, and Contest CONVINCE against its FOCUS +2. If you win, it quits its owner and names everyone it was sent to frighten.',
      ),
    ],
  },
];
