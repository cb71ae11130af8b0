import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import FormHelperText from '@mui/material/FormHelperText';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatLocalStart } from '../../../../rules/scheduling/time-zones';
import { localeOf } from '../../lib/i18n/locale';
import { toLocalInput } from '../../lib/time/dates';
import { useOpenedAt } from '../../lib/time/use-opened-at';
import { SpreadRow } from '../layout/layout';

interface DayPickerProps {
  label: string;
  /** Days such as 2027-03-14. */
  days: string[];
  onChange: (days: string[]) => void;
  max: number;
  error?: string;
}

const MONDAY = '2024-01-01';
const DAYS_IN_WEEK = 7;

const GRID = {
  display: 'grid',
  gridTemplateColumns: `repeat(${DAYS_IN_WEEK}, minmax(0, 1fr))`,
  gap: 0.25,
  textAlign: 'center',
};

/** Dates are counted in UTC, which has no clock changes. */
function dayAfter(day: string, { days = 0, months = 0 }): string {
  const date = new Date(`${day}T00:00Z`);
  date.setUTCMonth(date.getUTCMonth() + months, date.getUTCDate() + days);
  return date.toISOString().slice(0, 10);
}

function daysOfMonth(first: string): string[] {
  const days = Array.from({ length: 31 }, (_, days) => dayAfter(first, { days }));
  return days.filter((day) => day.startsWith(first.slice(0, 7)));
}

/** Shows a month at a time, in which any days from today on can be tapped. */
export function DayPicker({ label, days, onChange, max, error }: DayPickerProps): ReactNode {
  const { t, i18n } = useTranslation();
  const today = toLocalInput(useOpenedAt()).slice(0, 10);
  const thisMonth = `${today.slice(0, 7)}-01`;
  // A month's last days leave nothing to choose from, so it then opens on the next.
  const [month, setMonth] = useState(`${dayAfter(today, { days: 3 }).slice(0, 7)}-01`);
  const format = (day: string, style: Intl.DateTimeFormatOptions): string =>
    formatLocalStart(`${day}T00:00`, localeOf(i18n.language), style);
  const toggle = (day: string): void =>
    onChange(days.includes(day) ? days.filter((other) => other !== day) : [...days, day].sort());
  const firstColumn = new Date(`${month}T00:00Z`).getUTCDay() || DAYS_IN_WEEK;

  return (
    <Box role="group" aria-label={label} sx={{ maxWidth: 380 }}>
      <Typography color="textSecondary">{label}</Typography>
      <SpreadRow sx={{ flexWrap: 'nowrap' }}>
        <IconButton
          aria-label={t('calendar.earlier')}
          disabled={month === thisMonth}
          onClick={() => setMonth(dayAfter(month, { months: -1 }))}
        >
          <ChevronLeft />
        </IconButton>
        <strong aria-live="polite">{format(month, { month: 'long', year: 'numeric' })}</strong>
        <IconButton
          aria-label={t('calendar.later')}
          onClick={() => setMonth(dayAfter(month, { months: 1 }))}
        >
          <ChevronRight />
        </IconButton>
      </SpreadRow>
      <Box sx={GRID}>
        {Array.from({ length: DAYS_IN_WEEK }, (_, index) => (
          <Typography key={index} aria-hidden variant="body2" color="textSecondary">
            {format(dayAfter(MONDAY, { days: index }), { weekday: 'narrow' })}
          </Typography>
        ))}
        {daysOfMonth(month).map((day, index) => (
          <Button
            key={day}
            color={days.includes(day) ? 'primary' : 'inherit'}
            variant={days.includes(day) ? 'contained' : 'text'}
            aria-pressed={days.includes(day)}
            aria-label={format(day, { dateStyle: 'full' })}
            disabled={day < today || (days.length >= max && !days.includes(day))}
            onClick={() => toggle(day)}
            sx={{
              minWidth: 0,
              minHeight: 44,
              p: 0,
              gridColumn: index === 0 ? firstColumn : undefined,
            }}
          >
            {index + 1}
          </Button>
        ))}
      </Box>
      <FormHelperText error={Boolean(error)} role={error ? 'alert' : undefined}>
        {error ??
          (days
            .map((day) => format(day, { weekday: 'short', day: 'numeric', month: 'short' }))
            .join(' · ') ||
            t('calendar.hint', { max }))}
      </FormHelperText>
    </Box>
  );
}
