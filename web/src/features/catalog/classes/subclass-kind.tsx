import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatSkillBonus } from '../../../../../rules/sheet/skills';
import { Field } from '../../../ui/forms/editor/field';
import { SubclassBonuses } from '../../../ui/game/subclass-bonuses';
import { Facts } from '../../../ui/layout/facts';
import type { CatalogSubclassFragment } from '../catalog.generated';
import { ClassField, FieldRow, OptionalFact, StatField } from '../editor/catalog-fields';
import type { Catalog, EditorKind } from '../editor/editor-kind';
import { MechanicsSection } from '../mechanics/mechanics-section';
import {
  mechanicsValuesOf,
  withMechanicsInput,
  type MechanicsValues,
} from '../mechanics/mechanics-values';
import {
  CreateSubclassDocument,
  DeleteSubclassDocument,
  UpdateSubclassDocument,
  type Stat,
  type SubclassInput,
} from './subclass.generated';

type SubclassEntry = CatalogSubclassFragment & { classId: string; className: string };

export interface SubclassValues {
  name: string;
  statIncrease: Stat | '';
  skillIncrease: string;
  example: string;
  featureDescription: string;
  otherDetails: string;
  mechanics: MechanicsValues;
}

export function subclassValuesOf(subclass?: CatalogSubclassFragment): SubclassValues {
  const bonus = subclass?.skillIncrease;
  return {
    name: subclass?.name ?? '',
    statIncrease: subclass?.statIncrease ?? '',
    skillIncrease: bonus ? formatSkillBonus({ skill: bonus.skill.name, amount: bonus.amount }) : '',
    example: subclass?.example ?? '',
    featureDescription: subclass?.featureDescription ?? '',
    otherDetails: subclass?.otherDetails ?? '',
    mechanics: mechanicsValuesOf(subclass?.mechanics),
  };
}

export function subclassInputOf(values: SubclassValues): SubclassInput {
  return { ...withMechanicsInput(values), statIncrease: values.statIncrease || null };
}

export function SubclassFacts({ subclass }: { subclass: CatalogSubclassFragment }): ReactNode {
  const { t } = useTranslation('catalog');
  return (
    <>
      <SubclassBonuses {...subclass} />
      <Facts>
        <OptionalFact label={t('field.example')} value={subclass.example} wide />
        <OptionalFact
          label={t('field.featureDescription')}
          value={subclass.featureDescription}
          wide
        />
        <OptionalFact label={t('mechanics.title')} value={subclass.mechanics?.summary} wide />
        <OptionalFact label={t('field.otherDetails')} value={subclass.otherDetails} wide />
      </Facts>
    </>
  );
}

export function SubclassFields({
  prefix,
  catalog,
}: {
  prefix: string;
  catalog: Catalog;
}): ReactNode {
  const { t } = useTranslation('catalog');
  return (
    <>
      <Field name={`${prefix}name`} label={t('field.name')} required />
      <FieldRow>
        <Field
          name={`${prefix}skillIncrease`}
          label={t('field.skillIncrease')}
          placeholder={formatSkillBonus({ skill: 'STUDY', amount: 1 })}
        />
        <StatField name={`${prefix}statIncrease`} label={t('field.statIncrease')} />
      </FieldRow>
      <Field name={`${prefix}example`} label={t('field.example')} multiline />
      <Field name={`${prefix}featureDescription`} label={t('field.featureDescription')} multiline />
      <MechanicsSection prefix={prefix} catalog={catalog} />
      <Field name={`${prefix}otherDetails`} label={t('field.otherDetails')} multiline />
    </>
  );
}

function Details({ entry }: { entry: SubclassEntry }): ReactNode {
  const { t } = useTranslation('catalog');
  return (
    <>
      <Facts>
        <OptionalFact label={t('field.class')} value={entry.className} />
      </Facts>
      <SubclassFacts subclass={entry} />
    </>
  );
}

function Fields({ catalog }: { catalog: Catalog }): ReactNode {
  const { t } = useTranslation('catalog');
  return (
    <>
      <ClassField catalog={catalog} name="classId" label={t('field.class')} required />
      <SubclassFields prefix="" catalog={catalog} />
    </>
  );
}

export const subclassKind: EditorKind<
  SubclassEntry,
  SubclassValues & { classId: string },
  SubclassInput
> = {
  name: 'subclass',
  entriesOf: (catalog) =>
    catalog.classes.flatMap(({ id, name, subclasses }) =>
      subclasses.map((subclass) => ({ ...subclass, classId: id, className: name })),
    ),
  rowOf: ({ className }) => ({ detail: className }),
  Details,
  Fields,
  valuesOf: (subclass) => ({ ...subclassValuesOf(subclass), classId: subclass?.classId ?? '' }),
  inputOf: subclassInputOf,
  create: CreateSubclassDocument,
  update: UpdateSubclassDocument,
  remove: DeleteSubclassDocument,
};
