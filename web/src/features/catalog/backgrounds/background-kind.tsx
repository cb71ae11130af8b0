import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { STAT_ADJUSTMENT_RANGE } from '../../../../../rules/catalog';
import { STAT_NAMES, type StatName } from '../../../../../rules/sheet/stats';
import { parseWholeNumber } from '../../../../../rules/whole-numbers';
import { Field } from '../../../ui/forms/editor/field';
import { BackgroundBonuses } from '../../../ui/game/background-bonuses';
import type { CatalogBackgroundFragment } from '../catalog.generated';
import { FieldRow, SkillField } from '../editor/catalog-fields';
import type { Catalog, EditorKind } from '../editor/editor-kind';
import {
  CreateBackgroundDocument,
  DeleteBackgroundDocument,
  UpdateBackgroundDocument,
  type BackgroundInput,
} from './background.generated';

interface BackgroundValues {
  name: string;
  description: string;
  statAdjustment: Record<StatName, string>;
  skills: string[];
}

function Details({ entry }: { entry: CatalogBackgroundFragment }): ReactNode {
  return (
    <>
      <BackgroundBonuses {...entry} />
      <Typography sx={{ whiteSpace: 'pre-line' }}>{entry.description}</Typography>
    </>
  );
}

function Fields({ catalog }: { catalog: Catalog }): ReactNode {
  const { t } = useTranslation(['catalog', 'common', 'errors']);
  const { getValues } = useFormContext<BackgroundValues>();
  return (
    <>
      <Field name="name" label={t('field.name')} required />
      <Field name="description" label={t('field.description')} multiline />
      <FieldRow>
        {STAT_NAMES.map((stat) => (
          <Field
            key={stat}
            name={`statAdjustment.${stat}`}
            label={t('field.statAdjustment', { stat: t(`common:game.stat.${stat}`) })}
            range={STAT_ADJUSTMENT_RANGE}
          />
        ))}
      </FieldRow>
      <FieldRow>
        <SkillField catalog={catalog} name="skills.0" label={t('field.firstSkill')} required />
        <SkillField
          catalog={catalog}
          name="skills.1"
          label={t('field.secondSkill')}
          required
          check={(skill) =>
            skill === getValues('skills.0') ? t('errors:twoSkillsRequired') : undefined
          }
        />
      </FieldRow>
    </>
  );
}

function mapStats<From, To>(
  stats: Record<StatName, From>,
  convert: (value: From) => To,
): Record<StatName, To> {
  return { mind: convert(stats.mind), body: convert(stats.body), soul: convert(stats.soul) };
}

export const backgroundKind: EditorKind<
  CatalogBackgroundFragment,
  BackgroundValues,
  BackgroundInput
> = {
  name: 'background',
  entriesOf: (catalog) => catalog.backgrounds,
  rowOf: ({ skills }) => ({ detail: skills.map(({ name }) => name).join(' • ') }),
  Details,
  Fields,
  valuesOf: (background) => ({
    name: background?.name ?? '',
    description: background?.description ?? '',
    statAdjustment: mapStats(background?.statAdjustment ?? { mind: 0, body: 0, soul: 0 }, String),
    skills: background?.skills.map(({ name }) => name) ?? ['', ''],
  }),
  inputOf: (values) => ({
    ...values,
    statAdjustment: mapStats(values.statAdjustment, (typed) => parseWholeNumber(typed) ?? 0),
  }),
  create: CreateBackgroundDocument,
  update: UpdateBackgroundDocument,
  remove: DeleteBackgroundDocument,
};
