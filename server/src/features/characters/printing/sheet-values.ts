import { counterLimits } from '../../../../../rules/sheet/counters';
import type { Stats } from '../../../../../rules/sheet/stats';
import type { Translate } from '../../../platform/translations';
import type { Character } from '../character.type';
import type { Entry } from './text-blocks';

/** These are the words, numbers and marks that are printed for one character. */
export interface SheetValues {
  identity: Record<'name' | 'player' | 'class' | 'subclass' | 'background', string>;
  stats: Stats;
  skills: { name: string; value: number }[];
  counters: Record<'hp' | 'defence' | 'level' | 'experience' | 'money', string>;
  tracks: Record<'physicalHarm' | 'spiritualHarm' | 'control', { marked: number; limit: number }>;
  spaces: Record<'abilities' | 'features' | 'items' | 'followers' | 'notes', Entry[]>;
}

export function sheetValuesOf(
  character: Character,
  t: Translate,
  { player, notes }: { player: string; notes: string },
): SheetValues {
  const { stored, level, title } = character;
  const limits = counterLimits(character);
  const unlocked = stored.origin.characterClass.levelProgression
    .filter((step) => step.level <= level)
    .flatMap(({ feature }) => feature ?? []);
  return {
    identity: {
      name: character.name,
      player,
      class: title ? `${character.className} · ${title}` : character.className,
      subclass: character.subclassName,
      background: character.backgroundName,
    },
    stats: character.stats,
    skills: character.skills,
    counters: {
      hp: `${character.hp} / ${character.maxHp}`,
      defence: String(character.defence),
      level: String(level),
      experience: String(character.experience),
      money: String(character.money),
    },
    tracks: {
      physicalHarm: { marked: stored.physicalHarm, limit: limits.physicalHarm },
      spiritualHarm: { marked: stored.spiritualHarm, limit: limits.spiritualHarm },
      control: { marked: stored.narrativeControl, limit: limits.narrativeControl },
    },
    spaces: {
      abilities: character.abilities.map(({ name, action, effect }) => ({
        title: `${name} · ${t(`sheet.action.${action}`)}`,
        text: effect,
      })),
      features: [
        { title: character.className, text: character.classFeature },
        { title: character.subclassName, text: character.subclassFeature },
        ...unlocked.map(({ name, description }) => ({ title: name, text: description })),
      ],
      items: stored.inventory.map(({ name, damageDice, damageSkill, healAmount, usesLeft }) => ({
        title: name,
        text: [
          damageDice,
          damageSkill,
          healAmount && t('sheet.heals', { amount: healAmount }),
          usesLeft !== null && t('sheet.usesLeft', { uses: usesLeft }),
        ]
          .filter(Boolean)
          .join(' · '),
      })),
      followers: stored.followers.map((text) => ({ text })),
      notes: notes ? [{ text: notes }] : [],
    },
  };
}
