import Box from '@mui/material/Box';
import TextField from '@mui/material/TextField';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { POLL_LIMITS } from '../../../../rules/polls';
import { YEAR_LIMITS } from '../../../../rules/scheduling/schedule';
import { instantInSeries } from '../../../../rules/scheduling/series';
import type { TimeZoneRules } from '../../../../rules/scheduling/time-zones';
import { toLocalInput } from '../../lib/time/dates';
import { useOpenedAt } from '../../lib/time/use-opened-at';
import { DayPicker } from './day-picker';
import { SelectField } from './select-field';

export interface PollChoices {
  days: string[];
  /** This is the last day on which it takes answers, or empty for none. */
  closesOn: string;
  groupSize: string;
}

export const NO_POLL_CHOICES: PollChoices = { days: [], closesOn: '', groupSize: '' };

const GROUP_SIZES = Array.from({ length: 12 }, (_, index) => String(index + 1));

/** Returns the parts of a poll's input that these choices make, at one time of day. */
export function toPollInput(
  { days, closesOn, groupSize }: PollChoices,
  time: string,
  zone: TimeZoneRules,
): { timeZone: string; options: string[]; closesAt: string | null; groupSize: number | null } {
  const instantOf = (localStart: string): string => instantInSeries(localStart, zone).toISOString();
  return {
    timeZone: zone.name,
    options: days.map((day) => instantOf(`${day}T${time}`)),
    closesAt: closesOn ? instantOf(`${closesOn}T23:59`) : null,
    groupSize: groupSize ? Number(groupSize) : null,
  };
}

interface PollFieldsProps {
  choices: PollChoices;
  onChange: (choices: PollChoices) => void;
  /** A campaign or a session knows who is asked. Any other poll has to be told how many. */
  asksGroupSize: boolean;
  showsErrors: boolean;
  /** These fields go under the calendar, and give the time of day. */
  children: ReactNode;
}

export function PollFields({
  choices,
  onChange,
  asksGroupSize,
  showsErrors,
  children,
}: PollFieldsProps): ReactNode {
  const { t } = useTranslation(['sessions', 'errors']);
  const today = toLocalInput(useOpenedAt()).slice(0, 10);
  return (
    <>
      <DayPicker
        label={t('poll.days')}
        days={choices.days}
        max={POLL_LIMITS.options}
        error={showsErrors && choices.days.length === 0 ? t('errors:datesNeeded') : undefined}
        onChange={(days) => onChange({ ...choices, days })}
      />
      {children}
      <Box sx={{ display: 'grid', gap: 2.5, gridTemplateColumns: { sm: '1fr 1fr' } }}>
        {asksGroupSize && (
          <SelectField
            label={t('poll.groupSize')}
            helperText={t('poll.groupSizeHint')}
            value={choices.groupSize}
            options={['', ...GROUP_SIZES].map((value) => ({
              value,
              label: value || t('poll.notSure'),
            }))}
            onChoose={(groupSize) => onChange({ ...choices, groupSize })}
          />
        )}
        <TextField
          type="date"
          label={t('poll.closesOn')}
          value={choices.closesOn}
          onChange={({ target }) => onChange({ ...choices, closesOn: target.value })}
          slotProps={{
            inputLabel: { shrink: true },
            htmlInput: { min: today, max: `${YEAR_LIMITS.max}-01-01` },
          }}
        />
      </Box>
    </>
  );
}
