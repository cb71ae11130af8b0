import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_LENGTH } from '../../../../../rules/limits';
import type { ActionKind } from '../../../../../rules/sheet/abilities';
import { parseMoney } from '../../../../../rules/sheet/money';
import { parseWholeNumber } from '../../../../../rules/whole-numbers';
import { Field } from '../../../ui/forms/editor/field';
import { Facts } from '../../../ui/layout/facts';
import type { CatalogItemFragment } from '../catalog.generated';
import {
  ActionField,
  FieldRow,
  OptionalFact,
  MoneyField,
  SkillField,
} from '../editor/catalog-fields';
import type { Catalog, EditorKind } from '../editor/editor-kind';
import { MechanicsSection } from '../mechanics/mechanics-section';
import {
  mechanicsValuesOf,
  withMechanicsInput,
  type MechanicsValues,
} from '../mechanics/mechanics-values';
import {
  CreateItemDocument,
  DeleteItemDocument,
  UpdateItemDocument,
  type ItemInput,
} from './item.generated';

export type ItemValues = Record<Exclude<keyof ItemInput, 'action' | 'mechanics'>, string> & {
  action: ActionKind | '';
  mechanics: MechanicsValues;
};

function Details({ entry }: { entry: CatalogItemFragment }): ReactNode {
  const { t } = useTranslation(['catalog', 'common']);
  return (
    <Facts>
      <OptionalFact label={t('field.description')} value={entry.description} wide />
      <OptionalFact label={t('field.type')} value={entry.type} />
      <OptionalFact
        label={t('field.cost')}
        value={t('common:game.money', { amount: entry.cost })}
      />
      <OptionalFact label={t('field.rarity')} value={entry.rarity} />
      <OptionalFact label={t('field.range')} value={entry.range} />
      <OptionalFact
        label={t('field.action')}
        value={entry.action && t(`common:game.action.${entry.action}`)}
      />
      <OptionalFact label={t('field.uses')} value={entry.uses} />
      <OptionalFact label={t('field.damageDice')} value={entry.damageDice} />
      <OptionalFact label={t('field.damageSkill')} value={entry.damageSkill?.name} />
      <OptionalFact label={t('field.damageType')} value={entry.damageType} />
      <OptionalFact label={t('field.damageCalc')} value={entry.damageCalc} />
      <OptionalFact label={t('field.healAmount')} value={entry.healAmount} />
      <OptionalFact label={t('field.otherDetails')} value={entry.otherDetails} wide />
      <OptionalFact label={t('mechanics.title')} value={entry.mechanics?.summary} wide />
    </Facts>
  );
}

function Fields({ prefix, catalog }: { prefix: string; catalog: Catalog }): ReactNode {
  const { t } = useTranslation('catalog');
  return (
    <>
      <Field name={`${prefix}name`} label={t('field.name')} required />
      <Field name={`${prefix}description`} label={t('field.description')} multiline />
      <FieldRow>
        <Field name={`${prefix}type`} label={t('field.type')} />
        <MoneyField name={`${prefix}cost`} label={t('field.cost')} />
        <Field name={`${prefix}rarity`} label={t('field.rarity')} />
      </FieldRow>
      <FieldRow>
        <Field name={`${prefix}range`} label={t('field.range')} />
        <ActionField name={`${prefix}action`} label={t('field.action')} />
        <Field
          name={`${prefix}uses`}
          label={t('field.uses')}
          placeholder={t('field.noLimit')}
          range={{ min: 1, max: 999 }}
        />
      </FieldRow>
      <FieldRow>
        <Field name={`${prefix}damageDice`} label={t('field.damageDice')} placeholder="1d6" />
        <SkillField
          catalog={catalog}
          name={`${prefix}damageSkill`}
          label={t('field.damageSkill')}
        />
        <Field name={`${prefix}damageType`} label={t('field.damageType')} />
      </FieldRow>
      <FieldRow>
        <Field
          name={`${prefix}damageCalc`}
          label={t('field.damageCalc')}
          maxLength={MAX_LENGTH.phrase}
        />
        <Field name={`${prefix}healAmount`} label={t('field.healAmount')} placeholder="1d4" />
      </FieldRow>
      <Field name={`${prefix}otherDetails`} label={t('field.otherDetails')} multiline />
      <MechanicsSection prefix={prefix} catalog={catalog} />
    </>
  );
}

export const itemKind: EditorKind<CatalogItemFragment, ItemValues, ItemInput> = {
  name: 'item',
  entriesOf: (catalog) => catalog.items,
  rowOf: ({ type, cost }, t) => ({
    detail: [type, t('common:game.money', { amount: cost })].filter(Boolean).join(' • '),
  }),
  Details,
  Fields,
  valuesOf: (item) => ({
    name: item?.name ?? '',
    type: item?.type ?? '',
    cost: `${item?.cost ?? 0} fc`,
    rarity: item?.rarity ?? '',
    description: item?.description ?? '',
    range: item?.range ?? '',
    action: item?.action ?? '',
    damageDice: item?.damageDice ?? '',
    damageSkill: item?.damageSkill?.name ?? '',
    damageCalc: item?.damageCalc ?? '',
    damageType: item?.damageType ?? '',
    healAmount: item?.healAmount ?? '',
    uses: String(item?.uses ?? ''),
    otherDetails: item?.otherDetails ?? '',
    mechanics: mechanicsValuesOf(item?.mechanics),
  }),
  inputOf: (values) => ({
    ...withMechanicsInput(values),
    cost: parseMoney(values.cost),
    action: values.action || null,
    uses: parseWholeNumber(values.uses),
  }),
  create: CreateItemDocument,
  update: UpdateItemDocument,
  remove: DeleteItemDocument,
};
