import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatShortDateTime } from '../../lib/time/dates';
import { SpreadRow } from '../../ui/layout/layout';
import { LinkedText } from '../../ui/layout/linked-text';
import type { NotificationFragment } from './notifications.generated';

interface AdminMessageProps {
  notification: NotificationFragment;
  onRead: () => void;
}

/** An admin's message leads to no page, so it is read whole in the list. */
export function AdminMessage({ notification, onRead }: AdminMessageProps): ReactNode {
  const { t, i18n } = useTranslation('notifications');
  const { text, isRead, createdAt } = notification;
  const [subject, ...body] = text.split('\n');
  return (
    <Box
      component="li"
      sx={{ px: 2, py: 1, borderLeft: 3, borderColor: isRead ? 'transparent' : 'primary.main' }}
    >
      <Typography color={isRead ? 'textSecondary' : 'textPrimary'} sx={{ whiteSpace: 'pre-line' }}>
        <strong>{subject}</strong>
        <LinkedText text={body.join('\n').trim()} />
      </Typography>
      <SpreadRow sx={{ rowGap: 0 }}>
        <Typography variant="body2" color="textSecondary">
          {t('fromAdmin', { time: formatShortDateTime(createdAt, i18n.language) })}
        </Typography>
        {!isRead && (
          <Button size="small" onClick={onRead}>
            {t('markRead')}
          </Button>
        )}
      </SpreadRow>
    </Box>
  );
}
