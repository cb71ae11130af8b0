import Box from '@mui/material/Box';
import ListItemButton from '@mui/material/ListItemButton';
import Typography from '@mui/material/Typography';
import i18next, { type CustomTypeOptions } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DiceSystem } from '../../../../rules/game-sessions';
import { preview } from '../../lib/graphemes';
import { urls } from '../../lib/navigation/urls';
import { formatDuration, formatShortDateTime } from '../../lib/time/dates';
import { useViewerClock } from '../../lib/time/use-viewer-clock';
import { VISUALLY_HIDDEN } from '../../ui/theme/global-styles';
import type { NotificationFragment } from './notifications.generated';

const MAX_SHOWN_VALUE = 300;

type WordedKind = keyof CustomTypeOptions['resources']['notifications']['kind'] | 'MESSAGES';

/** The server words the kinds that have no time in them. */
function isWordedHere(kind: string): kind is WordedKind {
  return kind === 'MESSAGES' || i18next.exists(`notifications:kind.${kind}`);
}

export function NotificationItem({
  notification,
  onOpen,
}: {
  notification: NotificationFragment;
  onOpen: () => void;
}): ReactNode {
  const { t, i18n } = useTranslation(['notifications', 'sessions']);
  const {
    kind,
    url,
    changes,
    sessionTitle: title,
    actorName,
    reason,
    count,
    isRead,
  } = notification;
  const clock = useViewerClock();
  const params = {
    title,
    name: actorName ?? t('someone'),
    time: notification.scheduledAt ? clock.format(notification.scheduledAt) : '',
  };
  function describe(): string {
    if (title === null || !isWordedHere(kind)) return notification.text;
    if (kind === 'MESSAGES') return t('messages', { title, count });
    const sentences = [
      t(`kind.${kind}`, params),
      count > 1 && t('series'),
      reason && t('reason', { reason }),
    ];
    return sentences.filter(Boolean).join(' ');
  }

  function describeChange({ field, value }: NotificationFragment['changes'][number]): string {
    let shown = preview(value, MAX_SHOWN_VALUE) || t('cleared');
    if (field === 'durationMinutes') shown = formatDuration(Number(value), i18n.language);
    if (field === 'diceSystem') shown = t(`sessions:dice.${value as DiceSystem}`);
    const label = t(`sessions:form.${field === 'durationMinutes' ? 'duration' : field}`);
    return t('change', { field: label, value: shown });
  }

  return (
    <li>
      <ListItemButton
        href={url ? url.slice(new URL(url).origin.length) : urls.findSessions}
        onClick={onOpen}
        sx={{
          display: 'block',
          borderLeft: 3,
          borderColor: isRead ? 'transparent' : 'primary.main',
          '&.Mui-focusVisible': { outlineOffset: -3 },
        }}
      >
        {!isRead && (
          <Box component="span" sx={VISUALLY_HIDDEN}>
            {t('isUnread')}
          </Box>
        )}
        <Typography color={isRead ? 'textSecondary' : 'textPrimary'}>{describe()}</Typography>
        {changes.map((change) => (
          <Typography key={change.field} variant="body2">
            {describeChange(change)}
          </Typography>
        ))}
        <Typography variant="body2" color="textSecondary">
          {formatShortDateTime(notification.createdAt, i18n.language)}
        </Typography>
      </ListItemButton>
    </li>
  );
}
