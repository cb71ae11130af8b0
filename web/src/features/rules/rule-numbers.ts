import { PLAYER_LIMITS } from '../../../../rules/game-sessions';
import { ABILITIES_PER_CHARACTER } from '../../../../rules/sheet/abilities';
import {
  EXPERIENCE_PER_LEVEL,
  MAX_LEVEL,
  STAT_INCREASE_LEVEL,
} from '../../../../rules/sheet/levels';
import * as play from '../../../../rules/play';
import { MAX_SKILL } from '../../../../rules/sheet/skills';
import { BASE_STAT } from '../../../../rules/sheet/stats';

/** These fill the placeholders in the rules text, so that no translation contains a number. */
export const RULE_NUMBERS = {
  players: PLAYER_LIMITS,
  abilities: ABILITIES_PER_CHARACTER,
  baseStat: BASE_STAT,
  maxSkill: MAX_SKILL,
  freeform: play.FREEFORM_CREATION,
  d8: play.D8_TARGETS,
  d6: play.D6_RESULTS,
  d6Face: play.D6_SUCCESS_FACE,
  unarmed: play.UNARMED_DAMAGE,
  improvised: play.IMPROVISED_DAMAGE,
  help: play.HELP_BONUS,
  revived: play.HP_WHEN_REVIVED,
  harm: {
    foeHp: play.FOE_HP_PER_HARM,
    downed: play.HARM_WHEN_DOWNED,
    bonus: play.HARM_LIMIT_BONUS,
    healed: play.HARM_HEALED_PER_DAY,
  },
  control: play.NARRATIVE_CONTROL,
  cost: play.NARRATIVE_CONTROL_COSTS,
  experience: play.SUGGESTED_EXPERIENCE,
  perLevel: EXPERIENCE_PER_LEVEL,
  maxLevel: MAX_LEVEL,
  statLevel: STAT_INCREASE_LEVEL,
};
