import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDateTime } from '../../../lib/dates';
import { useAction } from '../../../lib/use-action';
import { FailureAlert } from '../../../ui/failure-alert';
import { SpreadRow } from '../../../ui/layout';
import { PLAIN_LIST } from '../../../ui/theme/global-styles';
import { SettingsPanel } from './settings-panel';
import {
  SettingsDocument,
  useEndOtherSignInsMutation,
  useEndSignInMutation,
  type DeviceFragment,
} from './settings.generated';

const THEN_RELOAD = { refetchQueries: [SettingsDocument], awaitRefetchQueries: true };

export function Devices({ devices }: { devices: DeviceFragment[] }): ReactNode {
  const { t, i18n } = useTranslation('settings');
  const [endSignIn] = useEndSignInMutation(THEN_RELOAD);
  const [endOthers] = useEndOtherSignInsMutation(THEN_RELOAD);
  const { run, pending, failures } = useAction();
  const others = devices.length - 1;

  const nameOf = ({ browser, system }: DeviceFragment): string =>
    browser && system ? t('devices.name', { browser, system }) : (browser ?? t('devices.unknown'));

  return (
    <SettingsPanel
      title={t('devices.title')}
      action={
        others > 0 && (
          <Button variant="outlined" disabled={pending} onClick={() => void run(endOthers)}>
            {t('devices.signOutOthers', { count: others })}
          </Button>
        )
      }
    >
      <FailureAlert failures={failures} />
      <Box component="ul" sx={PLAIN_LIST}>
        {devices.map((device) => (
          <SpreadRow
            component="li"
            key={device.id}
            sx={{ py: 1.25, rowGap: 0.5, borderTop: 1, borderColor: 'divider' }}
          >
            <div>
              <strong>{nameOf(device)}</strong>
              <Typography variant="body2" color="textSecondary">
                {t('devices.lastUsed', { time: formatDateTime(device.lastSeenAt, i18n.language) })}
              </Typography>
            </div>
            {device.isCurrent ? (
              <Chip label={t('devices.current')} color="success" />
            ) : (
              <Button
                size="small"
                color="error"
                disabled={pending}
                aria-label={t('devices.signOutNamed', { device: nameOf(device) })}
                onClick={() => void run(() => endSignIn({ variables: { id: device.id } }))}
              >
                {t('devices.signOut')}
              </Button>
            )}
          </SpreadRow>
        ))}
      </Box>
    </SettingsPanel>
  );
}
