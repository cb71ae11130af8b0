import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import {
  MAX_CONDITION_LENGTH,
  OPERATIONS,
  type Operation,
} from '../../../../../rules/effect-details';
import {
  ADJUSTED,
  BRANCHES,
  DURATIONS,
  MARKS,
  MECHANICS_LIMITS,
  MODIFIED,
  OVERRIDES,
} from '../../../../../rules/mechanics';
import { Field } from '../../../ui/forms/editor/field';
import { FormSwitch } from '../../../ui/forms/form-switch';
import { FieldRow } from '../editor/catalog-fields';
import type { Catalog } from '../editor/editor-kind';
import { detailsInUse, type EffectValues } from './effect-values';
import { Choice, SkillChoice } from './mechanics-choices';

interface EffectFieldsProps {
  /** This is the path of the effect in the form. */
  path: string;
  values: EffectValues;
  /** Without a target the actor gets the effect anyway. */
  hasTarget: boolean;
  catalog: Catalog;
}

export function EffectFields(props: EffectFieldsProps): ReactNode {
  const { path, values, hasTarget, catalog } = props;
  const { t } = useTranslation('catalog');
  const { control } = useFormContext();
  const details = detailsInUse(values);
  const switches = [
    ...details.filter((detail) => detail === 'isSpiritual' || detail === 'onlyAttacks'),
    ...(hasTarget ? ['toSelf' as const] : []),
  ];
  return (
    <>
      <FieldRow>
        <Choice
          name={`${path}.operation`}
          label={t('mechanics.field.operation')}
          values={OPERATIONS}
          labelOf={(value) => t(`mechanics.operation.${value}`)}
        />
        <SubjectField key={values.operation} path={path} operation={values.operation} />
      </FieldRow>
      <FieldRow>
        {details.includes('by') && (
          <Field
            name={`${path}.by`}
            label={t('mechanics.field.by')}
            placeholder={values.operation === 'adjust' ? '-1d4' : '2'}
            required
          />
        )}
        {details.includes('times') && (
          <Field
            name={`${path}.times`}
            label={t('mechanics.field.times')}
            placeholder="1"
            range={{ min: 1, max: MECHANICS_LIMITS.times }}
          />
        )}
        {details.includes('skill') && (
          <SkillChoice
            name={`${path}.skill`}
            label={t('mechanics.field.skill')}
            catalog={catalog}
            required
          />
        )}
        <Choice
          name={`${path}.when`}
          label={t('mechanics.field.when')}
          blank={t('mechanics.blank.when')}
          values={BRANCHES}
          labelOf={(value) => t(`mechanics.when.${value}`)}
        />
      </FieldRow>
      {details.includes('until') && (
        <Choice
          name={`${path}.until`}
          label={t('mechanics.field.until')}
          values={DURATIONS}
          labelOf={(value) => t(`mechanics.until.${value}`)}
        />
      )}
      {details.includes('skills') && <SkillFilter {...props} />}
      <Field
        name={`${path}.condition`}
        label={t('mechanics.field.condition')}
        helperText={t('mechanics.conditionHint')}
        maxLength={MAX_CONDITION_LENGTH}
      />
      {switches.length > 0 && (
        <div>
          {switches.map((name) => (
            <FormSwitch
              key={name}
              control={control}
              name={`${path}.${name}`}
              label={t(`mechanics.field.${name}`)}
            />
          ))}
        </div>
      )}
    </>
  );
}

/** Chooses what the operation acts on. */
function SubjectField({ path, operation }: { path: string; operation: Operation }): ReactNode {
  const { t } = useTranslation('catalog');
  const field = { name: `${path}.${operation}`, label: t(`mechanics.field.${operation}`) };
  switch (operation) {
    case 'adjust':
      return (
        <Choice {...field} values={ADJUSTED} labelOf={(value) => t(`mechanics.adjust.${value}`)} />
      );
    case 'modify':
      return (
        <Choice {...field} values={MODIFIED} labelOf={(value) => t(`mechanics.modify.${value}`)} />
      );
    case 'override':
      return (
        <Choice
          {...field}
          values={OVERRIDES}
          labelOf={(value) => t(`mechanics.override.${value}`)}
        />
      );
    case 'mark':
    case 'clear':
      return <Choice {...field} values={MARKS} labelOf={(value) => t(`mechanics.mark.${value}`)} />;
  }
}

/** Shows a select for each chosen skill, and one more while there is room. */
function SkillFilter({ path, values, catalog }: EffectFieldsProps): ReactNode {
  const { t } = useTranslation('catalog');
  const shown = values.skills.slice(0, values.skills.findLastIndex(Boolean) + 2);
  return (
    <FieldRow>
      {shown.map((_name, index) => (
        <SkillChoice
          key={index}
          name={`${path}.skills.${index}`}
          label={index === 0 ? t('mechanics.field.skills') : t('mechanics.orSkill')}
          blank={shown.length === 1 ? t('mechanics.blank.skills') : t('none')}
          catalog={catalog}
        />
      ))}
    </FieldRow>
  );
}
