import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../lib/actions/use-action';
import { formatDateTime } from '../../../lib/time/dates';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { RuledItem, RuledList } from '../../../ui/layout/ruled-list';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import {
  SettingsDocument,
  useEndOtherSignInsMutation,
  useEndSignInMutation,
  type DeviceFragment,
} from './settings.generated';

const REFETCH_LIST = { refetchQueries: [SettingsDocument], awaitRefetchQueries: true };

export function Devices({ devices }: { devices: DeviceFragment[] }): ReactNode {
  const { t, i18n } = useTranslation('settings');
  const [endSignIn] = useEndSignInMutation(REFETCH_LIST);
  const [endOthers] = useEndOtherSignInsMutation(REFETCH_LIST);
  const { run, pending, failures } = useAction();
  const others = devices.length - 1;

  const nameOf = ({ browser, system }: DeviceFragment): string =>
    browser && system ? t('devices.name', { browser, system }) : (browser ?? t('devices.unknown'));

  return (
    <TitledPanel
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
      <RuledList>
        {devices.map((device) => (
          <RuledItem
            key={device.id}
            title={nameOf(device)}
            detail={t('devices.lastUsed', {
              time: formatDateTime(device.lastSeenAt, i18n.language),
            })}
          >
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
          </RuledItem>
        ))}
      </RuledList>
    </TitledPanel>
  );
}
