import type { Language } from '../../../../../rules/languages';
import { asNamedOnSheet } from '../../../../../rules/sheet/skills';
import type { SignedInContext } from '../../../platform/context';
import { Throttle } from '../../../platform/throttle/throttle';
import { translator } from '../../../platform/translations';
import { loadUser } from '../../accounts/user.loaders';
import { loadSkills } from '../../catalog/catalog.loaders';
import { findCharacter } from '../find-characters';
import { sheetValuesOf } from './sheet-values';
import { sheetWorker } from './sheet-worker';

/** Printing is slow and everyone shares one queue, so each user's prints are limited. */
const printsByUser = new Throttle('print-sheet', { attempts: 30, minutes: 10 });

export async function printCharacter(
  context: SignedInContext,
  id: string,
  language: Language,
): Promise<{ fileName: string; file: Uint8Array } | null> {
  await printsByUser.consume(context.db, context.viewer.id);
  const character = await findCharacter(context, id);
  if (!character) return null;

  const [owner, catalogSkills] = await Promise.all([
    loadUser(context, character.ownerId),
    loadSkills(context),
  ]);
  const notes = character.ownerId === context.viewer.id ? character.stored.notes : '';
  const values = sheetValuesOf(character, translator(language), {
    player: owner?.displayName ?? '',
    notes,
  });
  const skills = asNamedOnSheet(catalogSkills, character.skills);
  // The character keeps a skill even if the catalog has since deleted it.
  const retired = character.skills.filter(
    ({ name }) => !skills.some((skill) => skill.name === name),
  );
  const listed = [...skills, ...retired.map(({ name }) => ({ name, stat: 'mind' as const }))];
  const fileName = `${character.name.replace(/[\\/]/g, ' ')}.pdf`;
  return { fileName, file: await sheetWorker.run({ language, skills: listed, values }) };
}
