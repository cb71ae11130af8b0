import { ABILITIES_PER_CHARACTER } from '../../../../../rules/sheet/abilities';
import type {
  WizardBackgroundFragment,
  WizardCatalogQuery,
  WizardClassFragment,
} from './wizard.generated';

export const STEPS = ['class', 'abilities', 'background', 'finishing'] as const;
export type Step = (typeof STEPS)[number];

/** Holds the ids of what the player has picked so far. */
export interface Draft {
  step: Step;
  classId: string;
  subclassId: string;
  abilityIds: string[];
  backgroundId: string;
  name: string;
}

export const EMPTY_DRAFT: Draft = {
  step: 'class',
  classId: '',
  subclassId: '',
  abilityIds: [],
  backgroundId: '',
  name: '',
};

/** Holds the catalog entries for a draft's ids. Entries that an admin has deleted are left out. */
export interface Choices {
  characterClass?: WizardClassFragment;
  subclass?: WizardClassFragment['subclasses'][number];
  abilities: WizardClassFragment['abilities'];
  background?: WizardBackgroundFragment;
  name: string;
}

export function choicesOf(draft: Draft, catalog: WizardCatalogQuery): Choices {
  const characterClass = catalog.classes.find(
    ({ id, isComplete }) => isComplete && id === draft.classId,
  );
  return {
    characterClass,
    subclass: characterClass?.subclasses.find(({ id }) => id === draft.subclassId),
    abilities: characterClass?.abilities.filter(({ id }) => draft.abilityIds.includes(id)) ?? [],
    background: catalog.backgrounds.find(({ id }) => id === draft.backgroundId),
    name: draft.name.trim(),
  };
}

export function chooseClass({ id, subclasses }: WizardClassFragment): Partial<Draft> {
  return { classId: id, subclassId: subclasses[0]?.id ?? '', abilityIds: [] };
}

export function toggleAbility({ abilities }: Choices, id: string): Partial<Draft> {
  const chosen = abilities.map((ability) => ability.id);
  if (chosen.includes(id)) return { abilityIds: chosen.filter((other) => other !== id) };
  return { abilityIds: [...chosen, id].slice(0, ABILITIES_PER_CHARACTER) };
}

export type Missing =
  | 'classRequired'
  | 'subclassRequired'
  | 'abilitiesRequired'
  | 'backgroundRequired'
  | 'characterNameRequired';

/** Returns the message key for what a step still needs, or null if the step is complete. */
export function missingForStep(step: Step, choices: Choices): Missing | null {
  switch (step) {
    case 'class':
      if (!choices.characterClass) return 'classRequired';
      return choices.subclass ? null : 'subclassRequired';
    case 'abilities':
      return choices.abilities.length === ABILITIES_PER_CHARACTER ? null : 'abilitiesRequired';
    case 'background':
      return choices.background ? null : 'backgroundRequired';
    case 'finishing':
      return choices.name ? null : 'characterNameRequired';
  }
}

/** Returns the wanted step, or the first incomplete step before it. */
export function reachableStep(wanted: Step, choices: Choices): Step {
  return STEPS.find((step) => step === wanted || missingForStep(step, choices)) ?? wanted;
}

/** Reads a stored draft. Storage can hold anything, so whatever is not as expected is dropped. */
export function parseDraft(stored: string | null): Draft {
  try {
    const found = JSON.parse(stored ?? '') as Record<keyof Draft, unknown>;
    const text = (value: unknown): string => (typeof value === 'string' ? value : '');
    return {
      step: STEPS.find((step) => step === found.step) ?? EMPTY_DRAFT.step,
      classId: text(found.classId),
      subclassId: text(found.subclassId),
      abilityIds: Array.isArray(found.abilityIds) ? found.abilityIds.map(text) : [],
      backgroundId: text(found.backgroundId),
      name: text(found.name),
    };
  } catch {
    return EMPTY_DRAFT;
  }
}
