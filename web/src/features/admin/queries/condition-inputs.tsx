import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ColumnKind, ColumnName } from '../../../../../rules/bulk-queries';
import { isDay, startOfDay, toLocalInput } from '../../../lib/dates';
import { PausedField } from '../../../ui/paused-field';
import { SelectField } from '../../../ui/select-field';
import { CheckboxGroup } from './checkbox-group';
import type { Bounds, Condition } from './query-state';
import { useLabels } from './use-labels';

/** The most that the API's whole numbers hold. */
const MAX_INT = 2_147_483_647;
const INPUT = { size: 'small', sx: { flex: '1 1 150px', maxWidth: { sm: 260 } } } as const;

/** What a filter that has just been added asks for. */
export function firstCondition(kind: ColumnKind): Condition {
  if (kind === 'boolean') return true;
  if (kind === 'id') return [];
  return typeof kind === 'string' ? {} : kind.slice(0, 1);
}

interface ConditionInputsProps {
  name: ColumnName;
  kind: ColumnKind;
  condition: Condition;
  /** Takes a function, so that two quick edits of one condition both count. */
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
      <PausedField
        {...INPUT}
        label={t('condition.anyOf')}
        value={condition.join(' ')}
        onTyped={(text) => onChange(() => text.split(/[\s,]/))}
      />
    );
  }
  const options = kind.map((value) => ({ value, label: labels.ofValue(name, kind, value) }));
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
      <PausedField
        {...INPUT}
        key={part}
        label={t(`condition.${part}`)}
        value={bounds[part] ?? ''}
        onTyped={(text) => set({ [part]: text || undefined })}
      />
    ));
  }
  if (kind === 'number') {
    return (['min', 'max'] as const).map((part) => (
      <PausedField
        {...INPUT}
        key={part}
        type="number"
        label={t(`condition.${part}`)}
        value={String(bounds[part] ?? '')}
        onTyped={(text) => set({ [part]: toWholeNumber(text) })}
      />
    ));
  }

  function setDay(part: 'from' | 'before', day: string, daysLater: number): void {
    // Anything else is a year that is still being typed.
    if (day === '') set({ [part]: undefined });
    else if (isDay(day)) set({ [part]: startOfDay(day, daysLater) });
  }
  // People name the last day that they want, and the API takes the moment after it.
  return (
    <>
      <PausedField
        {...INPUT}
        type="date"
        label={t('condition.from')}
        value={dayOf(bounds.from, 0)}
        onTyped={(day) => setDay('from', day, 0)}
      />
      <PausedField
        {...INPUT}
        type="date"
        label={t('condition.until')}
        value={dayOf(bounds.before, -1)}
        onTyped={(day) => setDay('before', day, 1)}
      />
    </>
  );
}

function toWholeNumber(text: string): number | undefined {
  return text === '' ? undefined : Math.max(0, Math.min(MAX_INT, Math.round(Number(text))));
}

function dayOf(instant: string | undefined, offsetMs: number): string {
  return instant ? toLocalInput(Date.parse(instant) + offsetMs).slice(0, 10) : '';
}
