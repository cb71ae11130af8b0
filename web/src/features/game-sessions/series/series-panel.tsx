import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isFinished } from '../../../../../rules/game-sessions';
import { urls } from '../../../lib/navigation/urls';
import { useViewerClock } from '../../../lib/time/use-viewer-clock';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import type { SessionDetailFragment } from '../session.generated';
import { useDescribeFrequency } from './use-describe-frequency';

/** A series with more dates than this starts collapsed. */
const DATES_SHOWN = 6;

export function SeriesPanel({ session }: { session: SessionDetailFragment }): ReactNode {
  const { t } = useTranslation('sessions');
  const clock = useViewerClock();
  const describeFrequency = useDescribeFrequency();
  const { series } = session;
  if (!series) return null;

  const lead = [describeFrequency(series), series.carriesParty && t('series.carriesParty')];
  return (
    <TitledPanel title={t('series.title')} lead={lead.filter(Boolean).join(' ')}>
      <details open={series.sessions.length <= DATES_SHOWN}>
        <Typography component="summary" sx={{ cursor: 'pointer' }}>
          {t('series.dates', { count: series.sessions.length })}
        </Typography>
        <Box component="ol" sx={{ m: 0, pt: 1, lineHeight: 2 }}>
          {series.sessions.map(({ id, scheduledAt, status }) => {
            const time = clock.format(scheduledAt);
            return (
              <li key={id}>
                {id === session.id ? (
                  <strong aria-current="page">{time}</strong>
                ) : (
                  <Link href={urls.session(id)}>{time}</Link>
                )}
                {isFinished(status) && ` · ${t(`status.${status}`)}`}
              </li>
            );
          })}
        </Box>
      </details>
    </TitledPanel>
  );
}
