import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ColumnKind, ColumnName } from '../../../../../../rules/bulk-queries';
import type { Bounds, Condition } from '../../../../../../rules/query-state';
import { FilterField } from '../../../../ui/filters/filter-field';
import { SelectField } from '../../../../ui/forms/select-field';
import { useLabels } from '../use-labels';
import { CheckboxGroup } from './checkbox-group';
import { DateInputs } from './date-inputs';
import { INPUT } from './input-style';

/** Returns the condition that a newly added filter starts with. */
export function defaultCondition(kind: ColumnKind): Condition {
  if (kind === 'boolean') return true;
  if (kind === 'id') return [];
  return typeof kind === 'string' ? {} : kind.slice(0, 1);
}

interface ConditionInputsProps {
  name: ColumnName;
  kind: ColumnKind;
  condition: Condition;
  /** Takes an updater function, so that two quick edits of one condition both apply. */
  onChange: (change: (condition: Condition | undefined) => Condition) => void;
}

export function ConditionInputs({
  name,
  kind,
  condition,
  onChange,
}: ConditionInputsProps): ReactNode {
  const { t } = useTranslation('queries');
  const labels = useLabels();

  if (typeof condition === 'boolean') {
    const options = [
      { value: 'true', label: t('yes') },
      { value: 'false', label: t('no') },
    ];
    return (
      <SelectField
        {...INPUT}
        label={t('condition.equals')}
        value={String(condition)}
        options={options}
        onChoose={(value) => onChange(() => value === 'true')}
      />
    );
  }
  if (!Array.isArray(condition)) {
    return (
      <BoundsInputs
        kind={kind}
        bounds={condition}
        set={(part) => onChange((old) => ({ ...(old as Bounds), ...part }))}
      />
    );
  }
  if (typeof kind === 'string') {
    return (
      <FilterField
        {...INPUT}
        kind="ids"
        label={t('condition.anyOf')}
        value={condition.join(' ')}
        onApply={(text) => onChange(() => (text ? text.split(' ') : []))}
      />
    );
  }
  const options = kind.map((value) => ({ value, label: labels.valueLabel(name, kind, value) }));
  return (
    <CheckboxGroup
      label={t('condition.anyOf')}
      options={options}
      chosen={condition}
      onChange={(chosen) => onChange(() => chosen)}
    />
  );
}

interface BoundsInputsProps {
  kind: ColumnKind;
  bounds: Bounds;
  set: (part: Bounds) => void;
}

function BoundsInputs({ kind, bounds, set }: BoundsInputsProps): ReactNode {
  const { t } = useTranslation('queries');
  if (kind === 'text') {
    return (['contains', 'equals'] as const).map((part) => (
      <FilterField
        {...INPUT}
        key={part}
        kind="text"
        label={t(`condition.${part}`)}
        value={bounds[part] ?? ''}
        onApply={(text) => set({ [part]: text || undefined })}
      />
    ));
  }
  if (kind === 'number') {
    return (['min', 'max'] as const).map((part) => (
      <FilterField
        {...INPUT}
        key={part}
        kind="number"
        label={t(`condition.${part}`)}
        value={String(bounds[part] ?? '')}
        onApply={(text) => set({ [part]: text ? Number(text) : undefined })}
      />
    ));
  }
  return <DateInputs bounds={bounds} set={set} />;
}
