import Close from '@mui/icons-material/Close';
import IconButton from '@mui/material/IconButton';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '../../../../../../rules/bulk-queries';
import { SelectField } from '../../../../ui/forms/select-field';
import { Row } from '../../../../ui/layout/layout';
import { useLabels } from '../use-labels';
import { ConditionInputs, defaultCondition } from './condition-inputs';
import { RULE_MODES, type Rule, type RuleMode } from './filter-rules';

interface RuleRowProps {
  column: Column;
  rule: Rule;
  /** The modes of the column's other rules. */
  takenModes: RuleMode[];
  /** The updater returns null to remove the rule. */
  onChange: (change: (rule: Rule) => Rule | null) => void;
}

const testsEmptiness = (mode: RuleMode): mode is 'isEmpty' | 'isNotEmpty' =>
  mode === 'isEmpty' || mode === 'isNotEmpty';

export function RuleRow({ column, rule, takenModes, onChange }: RuleRowProps): ReactNode {
  const { t } = useTranslation('queries');
  const { name, kind, isOptional } = column;
  const label = useLabels().columnLabel(name);
  const modes = RULE_MODES.filter((mode) =>
    testsEmptiness(mode)
      ? isOptional && !takenModes.some(testsEmptiness)
      : !takenModes.includes(mode),
  );

  function setMode(mode: RuleMode): void {
    onChange(({ condition = defaultCondition(kind) }) =>
      testsEmptiness(mode) ? { mode } : { mode, condition },
    );
  }

  return (
    <Row
      role="group"
      aria-label={label}
      sx={{ p: 1.5, borderRadius: 1, bgcolor: 'background.default' }}
    >
      <Row sx={{ flex: { xs: '1 1 100%', sm: '0 0 170px' }, flexWrap: 'nowrap', gap: 0.5 }}>
        <IconButton
          size="small"
          aria-label={t('removeFilter', { name: label })}
          onClick={() => onChange(() => null)}
        >
          <Close fontSize="small" />
        </IconButton>
        <strong>{label}</strong>
      </Row>
      {(kind !== 'boolean' || rule.mode !== 'is') && (
        <SelectField
          size="small"
          label={t('rule.label')}
          value={rule.mode}
          options={modes.map((value) => ({ value, label: t(`rule.${value}`) }))}
          onChoose={setMode}
          sx={{ flex: { xs: '1 1 100%', sm: '0 0 150px' } }}
        />
      )}
      {rule.condition !== undefined && (
        <ConditionInputs
          name={name}
          kind={kind}
          condition={rule.condition}
          onChange={(next) =>
            onChange((old) =>
              old.condition === undefined ? old : { ...old, condition: next(old.condition) },
            )
          }
        />
      )}
    </Row>
  );
}
