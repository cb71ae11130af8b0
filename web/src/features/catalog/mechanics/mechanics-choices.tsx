import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Field, type FieldProps } from '../../../ui/forms/editor/field';
import type { Catalog } from '../editor/editor-kind';

type ChoiceProps<Value> = FieldProps & {
  values: readonly Value[];
  labelOf: (value: Value) => string;
  /** Adds a first choice with this label and no value. */
  blank?: string;
};

export function Choice<Value extends string>({
  values,
  labelOf,
  blank,
  ...props
}: ChoiceProps<Value>): ReactNode {
  const options = values.map((value) => ({ value, label: labelOf(value) }));
  return <Field {...props} options={blank ? [{ value: '', label: blank }, ...options] : options} />;
}

/** Mechanics can name a skill that has been renamed or deleted, so it stays among the choices. */
export function SkillChoice({
  catalog,
  blank,
  ...props
}: FieldProps & { catalog: Catalog; blank?: string }): ReactNode {
  const { t } = useTranslation('catalog');
  const chosen = useWatch<Record<string, string>>({ name: props.name });
  const names = catalog.skills.map(({ name }) => name);
  const isUnknown = Boolean(chosen) && !names.includes(chosen);
  return (
    <Choice
      {...props}
      values={isUnknown ? [...names, chosen] : names}
      labelOf={(name) => name}
      blank={blank ?? t('choose')}
      helperText={isUnknown && t('mechanics.unknownSkill')}
    />
  );
}
