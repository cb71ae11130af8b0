import { artiste } from './classes/artiste';
import { athlete } from './classes/athlete';
import { criminal } from './classes/criminal';
import { lawKeeper } from './classes/law-keeper';
import { medic } from './classes/medic';
import { mystic } from './classes/mystic';
import { politician } from './classes/politician';
import { prayerWarrior } from './classes/prayer-warrior';
import { professional } from './classes/professional';
import { scientist } from './classes/scientist';
import { student } from './classes/student';
import type { ClassContent } from './content-types';

export const bundledClasses: ClassContent[] = [
  artiste,
  athlete,
  criminal,
  lawKeeper,
  medic,
  mystic,
  politician,
  prayerWarrior,
  professional,
  scientist,
  student,
];
