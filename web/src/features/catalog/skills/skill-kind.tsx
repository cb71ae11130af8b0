import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { Field } from '../../../ui/forms/editor/field';
import { Facts } from '../../../ui/layout/facts';
import type { CatalogSkillFragment } from '../catalog.generated';
import { FieldRow, OptionalFact, StatField, STATS } from '../editor/catalog-fields';
import type { EditorKind } from '../editor/editor-kind';
import {
  CreateSkillDocument,
  DeleteSkillDocument,
  UpdateSkillDocument,
  type SkillInput,
  type Stat,
} from './skill.generated';

interface SkillValues {
  name: string;
  stat: Stat | '';
  description: string;
}

function Details({ entry }: { entry: CatalogSkillFragment }): ReactNode {
  const { t } = useTranslation(['catalog', 'common']);
  return (
    <Facts>
      <OptionalFact label={t('field.stat')} value={t(`common:game.stat.${STATS[entry.stat]}`)} />
      <OptionalFact label={t('field.description')} value={entry.description} wide />
    </Facts>
  );
}

function Fields(): ReactNode {
  const { t } = useTranslation('catalog');
  return (
    <>
      <FieldRow>
        <Field
          name="name"
          label={t('field.name')}
          helperText={t('skill.renameHint')}
          required
          maxLength={MAX_LENGTH.skillName}
        />
        <StatField name="stat" label={t('field.stat')} required />
      </FieldRow>
      <Field
        name="description"
        label={t('field.description')}
        multiline
        maxLength={MAX_LENGTH.phrase}
      />
    </>
  );
}

export const skillKind: EditorKind<CatalogSkillFragment, SkillValues, SkillInput> = {
  name: 'skill',
  entriesOf: (catalog) => catalog.skills,
  rowOf: (skill, t) => ({ detail: t(`common:game.stat.${STATS[skill.stat]}`) }),
  Details,
  Fields,
  valuesOf: (skill) => ({
    name: skill?.name ?? '',
    stat: skill?.stat ?? '',
    description: skill?.description ?? '',
  }),
  inputOf: (values) => ({ ...values, stat: values.stat || null }),
  create: CreateSkillDocument,
  update: UpdateSkillDocument,
  remove: DeleteSkillDocument,
};
