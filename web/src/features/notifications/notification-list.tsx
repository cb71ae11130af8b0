import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../lib/actions/use-action';
import { FailureAlert } from '../../ui/feedback/failure-alert';
import { Listing } from '../../ui/feedback/listing';
import { SpreadRow } from '../../ui/layout/layout';
import { ShowMore } from '../../ui/layout/show-more';
import { PLAIN_LIST } from '../../ui/theme/global-styles';
import { AdminMessage } from './admin-message';
import { NotificationItem } from './notification-item';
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

  function read({ id }: NotificationFragment): void {
    void enqueue(() => markRead({ variables: { ids: [id] } }));
  }

  function open(notification: NotificationFragment): void {
    read(notification);
    onLeave();
  }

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
      <Listing
        query={query}
        rows={list?.nodes}
        empty={
          <Typography color="textSecondary" sx={{ px: 2 }}>
            {t('none')}
          </Typography>
        }
      >
        {(notifications) => (
          <Box component="ul" sx={PLAIN_LIST}>
            {notifications.map((notification) =>
              notification.kind === 'ADMIN_MESSAGE' ? (
                <AdminMessage
                  key={notification.id}
                  notification={notification}
                  onRead={() => read(notification)}
                />
              ) : (
                <NotificationItem
                  key={notification.id}
                  notification={notification}
                  onOpen={() => open(notification)}
                />
              ),
            )}
          </Box>
        )}
      </Listing>
      {list && (
        <ShowMore pageInfo={list.pageInfo} loading={query.loading} fetchMore={query.fetchMore} />
      )}
    </Stack>
  );
}
