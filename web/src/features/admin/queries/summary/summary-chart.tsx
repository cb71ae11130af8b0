import Typography from '@mui/material/Typography';
import { BarChart } from '@mui/x-charts/BarChart';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { columnNamed, type Period } from '../../../../../../rules/bulk-queries';
import type { QueryState } from '../../../../../../rules/query-state';
import { stepPeriod } from '../../../../../../rules/scheduling/periods';
import { CLASS_EMBLEMS } from '../../../../ui/game/emblem-names';
import { themeColor } from '../../../../ui/theme/palettes';
import { useKeyLabel } from './use-key-label';
import type { Group } from './use-summary';

type Key = string | null | undefined;

const MAX_PERIODS = 60;
const MAX_BARS = 20;
const MAX_SIDE_BY_SIDE = 3;
const BAR_HEIGHT = 28;
/** The classes' colours are already told apart in both themes. */
const SERIES_COLORS = Object.keys(CLASS_EMBLEMS).map((name) => `var(--emblem-${name})`);

/** Lists the latest periods with none left out, so that a quiet one shows as a gap. */
function unbrokenPeriods(days: string[], period: Period): string[] {
  const [first = '', last = ''] = [days[0], days.at(-1)];
  const periods: string[] = [];
  for (let day = last; day && day >= first && periods.length < MAX_PERIODS;) {
    periods.unshift(day);
    day = stepPeriod(day, period, -1);
  }
  return periods;
}

/** Screen readers and keyboards use the table under the chart, which has every figure and link. */
export function SummaryChart({ query, groups }: { query: QueryState; groups: Group[] }): ReactNode {
  const { t } = useTranslation('queries');
  const navigate = useNavigate();
  const keyLabel = useKeyLabel(query);
  const { subject, groupBy, period } = query;
  const isOverTime = columnNamed(subject, groupBy[0] ?? 'id').kind === 'instant';
  const hasSeries = groupBy.length > 1;

  const keysAt = (index: number): Key[] => [...new Set(groups.map(({ keys }) => keys[index]))];
  const bars = isOverTime
    ? unbrokenPeriods(
        keysAt(0).flatMap((key) => key ?? []),
        period,
      )
    : keysAt(0).slice(0, MAX_BARS);
  // One person can be in several groups, so counts of people must not be stacked.
  const isStacked = query.count === 'rows';
  const totalOf = (key: Key): number =>
    groups.reduce((sum, { keys, value }) => sum + (keys[1] === key ? value : 0), 0);
  const seriesKeys = keysAt(1)
    .map((key) => ({ key, total: totalOf(key) }))
    .sort((a, b) => b.total - a.total)
    .slice(0, isStacked ? SERIES_COLORS.length : MAX_SIDE_BY_SIDE)
    .map(({ key }) => key);
  const groupAt = (bar: Key, series: Key): Group | undefined =>
    groups.find(({ keys }) => keys[0] === bar && keys[1] === series);
  const isWhole = groups.every(
    ({ keys }) => bars.includes(keys[0]) && seriesKeys.includes(keys[1]),
  );

  const series = seriesKeys.map((key, index) => ({
    id: String(index),
    label: hasSeries ? keyLabel(1, key) : undefined,
    data: bars.map((bar) => groupAt(bar, key)?.value ?? 0),
    stack: isStacked ? 'total' : undefined,
    color: hasSeries ? SERIES_COLORS[index] : themeColor('primary-main'),
  }));
  const names = { data: bars.map((bar) => keyLabel(0, bar)) };
  const counts = { tickMinStep: 1 };

  return (
    <div>
      <div aria-hidden>
        <BarChart
          layout={isOverTime ? 'vertical' : 'horizontal'}
          height={isOverTime ? 260 : 60 + bars.length * BAR_HEIGHT}
          xAxis={[isOverTime ? names : counts]}
          yAxis={[isOverTime ? { ...counts, width: 'auto' } : { ...names, width: 120 }]}
          series={series}
          grid={{ horizontal: isOverTime, vertical: !isOverTime }}
          borderRadius={3}
          margin={{ left: 0, right: 16, bottom: 0 }}
          skipAnimation
          disableKeyboardNavigation
          onItemClick={(_event, { seriesId, dataIndex }) => {
            const group = groupAt(bars[dataIndex], seriesKeys[Number(seriesId)]);
            if (group) void navigate(group.href);
          }}
        />
      </div>
      {!isWhole && (
        <Typography variant="body2" color="textSecondary">
          {t('summary.partial')}
        </Typography>
      )}
    </div>
  );
}
