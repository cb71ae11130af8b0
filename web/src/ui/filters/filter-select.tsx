import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SelectField } from '../forms/select-field';
import { useReportFilterStatus } from './filter-status';

interface FilterSelectProps {
  label: string;
  /** This comes from the URL, so it may match none of the options. */
  value: string;
  options: readonly { value: string; label: string }[];
  onChoose: (value: string) => void;
}

/**
 * Filters by one of several choices. An unknown value is marked as invalid, and never treated as
 * "all".
 */
export function FilterSelect({ value, options, ...props }: FilterSelectProps): ReactNode {
  const { t } = useTranslation();
  const isKnown = options.some((option) => option.value === value);
  useReportFilterStatus(isKnown ? 'applied' : 'invalid');
  return (
    <SelectField
      {...props}
      value={value}
      options={isKnown ? options : [{ value, label: value }, ...options]}
      error={!isKnown}
      helperText={!isKnown && t('filter.badChoice')}
    />
  );
}
