import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SelectField } from '../select-field';
import { useReportFilterStatus } from './filter-status';

interface FilterSelectProps {
  label: string;
  /** As the address has it, which may be none of the options. */
  value: string;
  options: readonly { value: string; label: string }[];
  onChoose: (value: string) => void;
}

/** A filter with fixed choices. Any other value is shown and marked, never taken for "all". */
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
