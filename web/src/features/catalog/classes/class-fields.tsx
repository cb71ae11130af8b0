import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { CLASS_NUMBER_RANGE } from '../../../../../rules/catalog';
import { lengthOf, MAX_LENGTH } from '../../../../../rules/limits';
import { FIRST_LEVEL, MAX_LEVEL } from '../../../../../rules/sheet/levels';
import { DEFAULT_DEFENCE, DEFAULT_HP } from '../../../../../rules/sheet/sheet';
import { Field } from '../../../ui/forms/editor/field';
import { ListField } from '../../../ui/forms/editor/list-field';
import { SelectField } from '../../../ui/forms/select-field';
import { ClassEmblem } from '../../../ui/game/emblem';
import { CLASS_EMBLEMS, type ClassEmblem as EmblemName } from '../../../ui/game/emblem-names';
import { Row } from '../../../ui/layout/layout';
import { ActionField, FieldRow, MoneyField, SkillField } from '../editor/catalog-fields';
import type { Catalog } from '../editor/editor-kind';
import { itemKind } from '../items/item-kind';
import { MechanicsSection } from '../mechanics/mechanics-section';
import {
  BLANK_ABILITY,
  levelValuesOf,
  startingItemValuesOf,
  type ClassValues,
} from './class-values';
import { SubclassFields, subclassValuesOf } from './subclass-kind';

export function ClassFields({ catalog }: { catalog: Catalog }): ReactNode {
  const { t } = useTranslation(['catalog', 'errors']);
  const max = MAX_LENGTH.phrase;
  return (
    <>
      <FieldRow>
        <Field
          name="name"
          label={t('field.name')}
          check={(name) => (name.trim() ? undefined : t('errors:classNameRequired'))}
        />
        <EmblemField />
      </FieldRow>
      <Field name="description" label={t('field.description')} multiline />
      <FieldRow>
        <Field
          name="baseHp"
          label={t('field.baseHp')}
          range={CLASS_NUMBER_RANGE}
          helperText={t('field.zeroCountsAs', { value: DEFAULT_HP })}
        />
        <Field
          name="baseDefence"
          label={t('field.baseDefence')}
          range={CLASS_NUMBER_RANGE}
          helperText={t('field.zeroCountsAs', { value: DEFAULT_DEFENCE })}
        />
      </FieldRow>
      <FieldRow>
        <MoneyField name="startingMoney" label={t('field.startingMoney')} />
        <SkillField catalog={catalog} name="classSkill" label={t('field.classSkill')} />
      </FieldRow>
      <Field name="classFeature" label={t('field.classFeature')} multiline />
      <MechanicsSection prefix="" catalog={catalog} />
      <Field
        name="experienceBoosts"
        label={t('field.experienceBoosts')}
        helperText={t('field.onePerLine')}
        multiline
        maxLength={Infinity}
        check={(text) =>
          text.split('\n').some((line) => lengthOf(line) > max)
            ? t('errors:tooLong', { max })
            : undefined
        }
      />
      <ListField
        name="subclasses"
        title={t('subclass.title')}
        addLabel={t('list.addSubclass')}
        blank={subclassValuesOf()}
        titleField="name"
        renderRow={(prefix) => <SubclassFields prefix={prefix} catalog={catalog} />}
      />
      <StartingItems catalog={catalog} />
      <ListField
        name="levelProgression"
        title={t('list.levels')}
        addLabel={t('list.addLevel')}
        blank={levelValuesOf()}
        titleField="title"
        renderRow={(prefix) => <LevelFields prefix={prefix} catalog={catalog} />}
      />
      <ListField
        name="abilities"
        title={t('list.abilities')}
        addLabel={t('list.addAbility')}
        blank={BLANK_ABILITY}
        titleField="name"
        renderRow={(prefix) => <AbilityFields prefix={prefix} catalog={catalog} />}
      />
    </>
  );
}

function EmblemField(): ReactNode {
  const { t } = useTranslation('catalog');
  const emblem = useWatch<ClassValues, 'emblem'>({ name: 'emblem' });
  const options = (Object.keys(CLASS_EMBLEMS) as EmblemName[]).map((value) => ({
    value,
    label: t(`emblem.${value}`),
  }));
  return (
    <Row sx={{ flexWrap: 'nowrap', alignItems: 'start' }}>
      <Field name="emblem" label={t('field.emblem')} options={options} />
      <ClassEmblem name={emblem} size={52} />
    </Row>
  );
}

function StartingItems({ catalog }: { catalog: Catalog }): ReactNode {
  const { t } = useTranslation('catalog');
  const options = catalog.items.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <ListField
      name="startingItems"
      title={t('list.items')}
      addLabel={t('list.addItem')}
      blank={startingItemValuesOf()}
      titleField="details.name"
      renderRow={(prefix) => (
        <>
          <itemKind.Fields prefix={`${prefix}details.`} catalog={catalog} />
          <Typography variant="body2" color="textSecondary">
            {t('list.itemsAreShared')}
          </Typography>
        </>
      )}
      renderPicker={(append) => (
        <SelectField
          size="small"
          label={t('list.addExistingItem')}
          value=""
          options={[{ value: '', label: t('choose') }, ...options]}
          onChoose={(id) =>
            append(startingItemValuesOf(catalog.items.find((item) => item.id === id)))
          }
          sx={{ flex: '0 1 260px', mt: 1, mb: 1 }}
        />
      )}
    />
  );
}

function LevelFields({ prefix, catalog }: { prefix: string; catalog: Catalog }): ReactNode {
  const { t } = useTranslation('catalog');
  return (
    <>
      <FieldRow>
        <Field name={`${prefix}title`} label={t('field.title')} required />
        <Field
          name={`${prefix}level`}
          label={t('field.level')}
          range={{ min: FIRST_LEVEL, max: MAX_LEVEL }}
        />
      </FieldRow>
      <Field name={`${prefix}description`} label={t('field.description')} multiline />
      <FieldRow>
        <Field
          name={`${prefix}feature.name`}
          label={t('field.featureName')}
          placeholder={t('none')}
        />
        <ActionField name={`${prefix}feature.type`} label={t('field.featureType')} hasDefault />
      </FieldRow>
      <Field
        name={`${prefix}feature.description`}
        label={t('field.featureDescription')}
        multiline
      />
      <MechanicsSection prefix={`${prefix}feature.`} catalog={catalog} />
    </>
  );
}

function AbilityFields({ prefix, catalog }: { prefix: string; catalog: Catalog }): ReactNode {
  const { t } = useTranslation('catalog');
  return (
    <>
      <FieldRow>
        <Field name={`${prefix}name`} label={t('field.name')} required />
        <ActionField name={`${prefix}action`} label={t('field.action')} hasDefault />
      </FieldRow>
      <Field name={`${prefix}effect`} label={t('field.effect')} required multiline />
      <MechanicsSection prefix={prefix} catalog={catalog} />
    </>
  );
}
