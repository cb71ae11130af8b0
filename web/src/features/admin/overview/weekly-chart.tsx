import Box from '@mui/material/Box';
import { BarChart } from '@mui/x-charts/BarChart';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { localeOf } from '../../../lib/i18n/locale';
import { VISUALLY_HIDDEN } from '../../../ui/theme/global-styles';
import { themeColor } from '../../../ui/theme/palettes';
import type { WeekFragment } from './overview.generated';

export function WeeklyChart({ weeks }: { weeks: WeekFragment[] }): ReactNode {
  const { t, i18n } = useTranslation('admin');
  const format = new Intl.DateTimeFormat(localeOf(i18n.language), {
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  });
  const rows = weeks.map(({ startsAt, signUps, gameSessions }) => ({
    week: format.format(new Date(startsAt)),
    signUps,
    gameSessions,
  }));

  // Screen readers get a list of the same numbers in place of the chart.
  return (
    <Box sx={{ position: 'relative' }}>
      <div aria-hidden>
        <BarChart
          height={220}
          dataset={rows}
          xAxis={[{ dataKey: 'week' }]}
          yAxis={[{ tickMinStep: 1, width: 'auto' }]}
          series={[
            { dataKey: 'signUps', label: t('overview.signUps'), color: themeColor('primary-main') },
            {
              dataKey: 'gameSessions',
              label: t('overview.newSessions'),
              color: themeColor('success-main'),
            },
          ]}
          grid={{ horizontal: true }}
          borderRadius={3}
          margin={{ left: 0, right: 0, bottom: 0 }}
          skipAnimation
          disableKeyboardNavigation
        />
      </div>
      <Box component="ol" sx={VISUALLY_HIDDEN}>
        {rows.map((row) => (
          <li key={row.week}>{t('overview.week', row)}</li>
        ))}
      </Box>
    </Box>
  );
}
