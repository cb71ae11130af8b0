import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import ListItemButton from '@mui/material/ListItemButton';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../lib/actions/use-action';
import { urls } from '../../lib/navigation/urls';
import { formatShortDateTime } from '../../lib/time/dates';
import { useViewerClock } from '../../lib/time/use-viewer-clock';
import { FailureAlert } from '../../ui/feedback/failure-alert';
import { SpreadRow } from '../../ui/layout/layout';
import { ShowMore } from '../../ui/layout/show-more';
import { PLAIN_LIST, VISUALLY_HIDDEN } from '../../ui/theme/global-styles';
import {
  useMarkReadMutation,
  useNotificationsQuery,
  type NotificationFragment,
} from './notifications.generated';

interface NotificationListProps {
  hasUnread: boolean;
  /** This increases whenever the list changes on the server. */
  revision: number;
  onLeave: () => void;
}

export function NotificationList({
  hasUnread,
  revision,
  onLeave,
}: NotificationListProps): ReactNode {
  const { t } = useTranslation(['notifications', 'common']);
  const query = useNotificationsQuery({
    fetchPolicy: 'network-only',
    nextFetchPolicy: 'cache-first',
  });
  const [markRead] = useMarkReadMutation();
  const { enqueue, failures } = useAction();
  const list = (query.data ?? query.previousData)?.notifications;

  const [revisionAtOpening] = useState(revision);
  const reload = useEffectEvent(() => query.refetch().catch(() => undefined));
  useEffect(() => {
    if (revision !== revisionAtOpening) void reload();
  }, [revision, revisionAtOpening]);

  function open({ id }: NotificationFragment): void {
    void enqueue(() => markRead({ variables: { ids: [id] } }));
    onLeave();
  }

  const waiting = t(query.error ? 'common:failure.network' : 'common:loading');
  return (
    <Stack spacing={1} sx={{ py: 1.5 }}>
      <SpreadRow sx={{ px: 2, rowGap: 0 }}>
        <Typography variant="h3" component="h2">
          {t('title')}
        </Typography>
        {hasUnread && (
          <Button size="small" onClick={() => void enqueue(markRead)}>
            {t('markAllRead')}
          </Button>
        )}
      </SpreadRow>
      <FailureAlert failures={failures} />
      {!list?.nodes.length && (
        <Typography color="textSecondary" sx={{ px: 2 }}>
          {list ? t('none') : waiting}
        </Typography>
      )}
      <Box component="ul" sx={PLAIN_LIST}>
        {list?.nodes.map((notification) => (
          <Item
            key={notification.id}
            notification={notification}
            onOpen={() => open(notification)}
          />
        ))}
      </Box>
      {list && (
        <ShowMore pageInfo={list.pageInfo} loading={query.loading} fetchMore={query.fetchMore} />
      )}
    </Stack>
  );
}

function Item({
  notification,
  onOpen,
}: {
  notification: NotificationFragment;
  onOpen: () => void;
}): ReactNode {
  const { t, i18n } = useTranslation('notifications');
  const {
    kind,
    gameSessionId,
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
    time: clock.format(notification.scheduledAt),
  };
  const sentences = [
    kind === 'MESSAGES' ? t('messages', { title, count }) : t(`kind.${kind}`, params),
    kind !== 'MESSAGES' && count > 1 && t('series'),
    reason && t('reason', { reason }),
  ];
  // A user who was removed or declined may no longer be allowed to see the session.
  const hasLostAccess = kind === 'REMOVED' || kind === 'DECLINED';

  return (
    <li>
      <ListItemButton
        href={gameSessionId && !hasLostAccess ? urls.session(gameSessionId) : urls.findSessions}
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
        <Typography color={isRead ? 'textSecondary' : 'textPrimary'}>
          {sentences.filter(Boolean).join(' ')}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {formatShortDateTime(notification.createdAt, i18n.language)}
        </Typography>
      </ListItemButton>
    </li>
  );
}
