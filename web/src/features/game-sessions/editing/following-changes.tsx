import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useDebounced } from '../../../lib/forms/use-debounced';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { countFollowing } from '../series/following-checkbox';
import type { SessionDetailFragment } from '../session.generated';
import { useSeriesUpdatePreviewQuery } from './editing.generated';
import { allShownFields, type SessionValues } from './session-values';

/** These are the labels of every field except `isPublic`, in the form's order. */
const LABELS = {
  title: 'form.title',
  description: 'form.description',
  contentNotes: 'form.contentNotes',
  scheduledAt: 'series.preview.start',
  timeZone: 'form.timeZone',
  durationMinutes: 'form.duration',
  location: 'form.location',
  directions: 'form.directions',
  maxPlayers: 'form.maxPlayers',
  gameType: 'form.gameType',
  diceSystem: 'form.diceSystem',
  minLevel: 'form.minLevel',
  maxLevel: 'form.maxLevel',
  requiresApproval: 'form.requiresApproval',
} as const;

interface FollowingChangesProps {
  session: SessionDetailFragment;
  control: Control<SessionValues>;
}

/** Says what saving the form will change in the later sessions of its series, and in how many. */
export function FollowingChanges({ session, control }: FollowingChangesProps): ReactNode {
  const { t } = useTranslation('sessions');
  const showsDirections = session.viewerCanSeeDirections;
  const shown = useWatch({
    control,
    compute: (values) => JSON.stringify(allShownFields(values, { showsDirections })),
  });
  const settled = useDebounced(shown);
  const input = JSON.parse(settled) as ReturnType<typeof allShownFields>;
  const { data, loading, error, refetch } = useSeriesUpdatePreviewQuery({
    variables: { id: session.id, input },
    fetchPolicy: 'no-cache',
    context: { isBackground: true },
  });

  if (error)
    return <QueryPlaceholder query={{ error, refetch }} failedTitle={t('series.preview.failed')} />;
  const preview = loading || settled !== shown ? null : data?.previewSeriesUpdate;
  if (!preview)
    return (
      <Alert severity="info" role="status">
        {t('series.preview.loading')}
      </Alert>
    );

  const counts = new Map(preview.changes.map(({ field, sessionCount }) => [field, sessionCount]));
  const privacyCount = counts.get('isPublic');
  const privacy = input.isPublic ? 'series.preview.becomePublic' : 'series.preview.becomePrivate';
  const skippedCount = countFollowing(session) - preview.sessionCount;
  return (
    <Alert severity={privacyCount && input.isPublic ? 'warning' : 'info'} role="status">
      {t(counts.size > 0 ? 'series.preview.lead' : 'series.preview.nothing')}
      <Box component="ul" sx={{ m: 0, pl: 2.5 }}>
        {privacyCount && (
          <li>
            <strong>{t(privacy, { count: privacyCount })}</strong>
          </li>
        )}
        {Object.entries(LABELS).map(([field, label]) => {
          const count = counts.get(field);
          return (
            count && <li key={field}>{t('series.preview.field', { field: t(label), count })}</li>
          );
        })}
        {skippedCount > 0 && <li>{t('series.preview.skipped', { count: skippedCount })}</li>}
      </Box>
    </Alert>
  );
}
