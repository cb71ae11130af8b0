import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ACTION_KINDS } from '../../../../../rules/sheet/abilities';
import { MAX_MONEY, parseMoney } from '../../../../../rules/sheet/money';
import { Field, type FieldProps } from '../../../ui/forms/editor/field';
import { Fact } from '../../../ui/layout/facts';
import { CardGrid } from '../../../ui/layout/layout';
import type { Catalog } from './editor-kind';

export const STATS = { MIND: 'mind', BODY: 'body', SOUL: 'soul' } as const;

type ChoiceProps = FieldProps & { options: { value: string; label: string }[] };

/**
 * Renders a select. It starts with an empty choice unless it is `required` and always has a value.
 */
function ChoiceField({
  options,
  hasDefault,
  ...props
}: ChoiceProps & { hasDefault?: boolean }): ReactNode {
  const { t } = useTranslation('catalog');
  const blank = { value: '', label: t(props.required ? 'choose' : 'none') };
  return <Field {...props} options={hasDefault ? options : [blank, ...options]} />;
}

export function SkillField({ catalog, ...props }: FieldProps & { catalog: Catalog }): ReactNode {
  return (
    <ChoiceField
      {...props}
      options={catalog.skills.map(({ name }) => ({ value: name, label: name }))}
    />
  );
}

export function ClassField({ catalog, ...props }: FieldProps & { catalog: Catalog }): ReactNode {
  return (
    <ChoiceField
      {...props}
      options={catalog.classes.map(({ id, name }) => ({ value: id, label: name }))}
    />
  );
}

export function StatField(props: FieldProps): ReactNode {
  const { t } = useTranslation();
  const options = Object.entries(STATS).map(([value, stat]) => ({
    value,
    label: t(`game.stat.${stat}`),
  }));
  return <ChoiceField {...props} options={options} />;
}

export function ActionField(props: FieldProps & { hasDefault?: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <ChoiceField
      {...props}
      options={ACTION_KINDS.map((value) => ({ value, label: t(`game.action.${value}`) }))}
    />
  );
}

export function MoneyField(props: FieldProps): ReactNode {
  const { t } = useTranslation('errors');
  function check(text: string): string | undefined {
    const amount = parseMoney(text.trim() || '0');
    if (amount === null) return t('moneyInvalid');
    return amount > MAX_MONEY ? t('outOfRange', { min: 0, max: MAX_MONEY }) : undefined;
  }
  return <Field check={check} {...props} />;
}

/** Puts short fields side by side. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return (
    <CardGrid min={170} gap={2.5} fit>
      {children}
    </CardGrid>
  );
}

/** Renders nothing if the fact has no value. */
export function OptionalFact({
  label,
  value,
  wide,
}: {
  label: string;
  value: ReactNode;
  wide?: boolean;
}): ReactNode {
  return value ? (
    <Fact label={label} wide={wide}>
      {value}
    </Fact>
  ) : null;
}
