import { counterLimits } from '../../../../../rules/sheet/counters';
import type { Language } from '../../../../../rules/languages';
import type { SignedInContext } from '../../../platform/context';
import { Throttle } from '../../../platform/throttle/throttle';
import { translator, type Translate } from '../../../platform/translations';
import { loadUser } from '../../accounts/user.loaders';
import { loadSkills } from '../../catalog/catalog.loaders';
import type { Tables } from '../character.policy';
import type { Character } from '../character.type';
import { findCharacter } from '../find-characters';
import type { Filling } from './draw-sheet';
import { sheetDrawer } from './sheet-drawer';

/** Setting type is slow, and everyone's sheets wait in one line. */
const printsByViewer = new Throttle('print-sheet', { attempts: 30, minutes: 10 });

export async function printCharacter(
  context: SignedInContext,
  tables: Tables,
  id: string,
  language: Language,
): Promise<{ fileName: string; file: Uint8Array } | null> {
  await printsByViewer.consume(context.db, context.viewer.id);
  const character = await findCharacter(context, id, tables);
  if (!character) return null;

  const [owner, skills] = await Promise.all([
    loadUser(context, character.ownerId),
    loadSkills(context),
  ]);
  const notes = character.ownerId === context.viewer.id ? character.stored.notes : '';
  const filling = fillingOf(character, translator(language), {
    player: owner?.displayName ?? '',
    notes,
  });
  // A skill that has since been renamed or deleted is still this character's.
  const retired = character.skills.filter(
    ({ name }) => !skills.some((skill) => skill.name === name),
  );
  const listed = [...skills, ...retired.map(({ name }) => ({ name, stat: 'mind' as const }))];
  const fileName = `${character.name.replace(/[\\/]/g, ' ')}.pdf`;
  return { fileName, file: await sheetDrawer.run({ language, skills: listed, filling }) };
}

function fillingOf(
  character: Character,
  t: Translate,
  { player, notes }: { player: string; notes: string },
): Filling {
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
