import NotificationsOutlined from '@mui/icons-material/NotificationsOutlined';
import Badge from '@mui/material/Badge';
import IconButton from '@mui/material/IconButton';
import Popover from '@mui/material/Popover';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLiveSubscription } from '../../lib/live/use-live-subscription';
import { NotificationList } from './notification-list';
import { InboxChangedDocument, InboxDocument } from './notifications.generated';

export default function Bell(): ReactNode {
  const { t } = useTranslation(['notifications', 'sessions', 'errors']);
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [inbox, setInbox] = useState({ unreadCount: 0, revision: 0 });
  const close = (): void => setAnchor(null);

  useLiveSubscription(InboxChangedDocument, {
    variables: {},
    onEvent({ inboxChanged: { unreadCount } }) {
      setInbox(({ revision }) => ({ unreadCount, revision: revision + 1 }));
    },
    fallback: {
      query: InboxDocument,
      onData({ inbox: latest }) {
        const unreadCount = latest?.unreadCount ?? 0;
        if (unreadCount !== inbox.unreadCount)
          setInbox({ unreadCount, revision: inbox.revision + 1 });
      },
    },
  });

  const { unreadCount: count } = inbox;
  return (
    <>
      <IconButton
        color="inherit"
        aria-label={count > 0 ? t('unread', { count }) : t('title')}
        aria-haspopup="dialog"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Badge badgeContent={count} color="primary" sx={{ whiteSpace: 'nowrap' }}>
          <NotificationsOutlined />
        </Badge>
      </IconButton>
      <Popover
        open={anchor !== null}
        anchorEl={anchor}
        onClose={close}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: -6, horizontal: 'right' }}
        slotProps={{
          paper: {
            role: 'dialog',
            'aria-label': t('title'),
            sx: { width: 400, maxHeight: 'min(560px, 80vh)' },
          },
        }}
      >
        <NotificationList hasUnread={count > 0} revision={inbox.revision} onLeave={close} />
      </Popover>
    </>
  );
}
