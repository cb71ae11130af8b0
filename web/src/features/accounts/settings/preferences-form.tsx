import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../lib/use-action';
import { useAppearance } from '../../../lib/viewer/use-appearance';
import { FailureAlert } from '../../../ui/failure-alert';
import { Form } from '../../../ui/form';
import { FormActions } from '../../../ui/form-actions';
import { FormSwitch } from '../../../ui/form-switch';
import { Columns } from '../../../ui/layout';
import { Panel } from '../../../ui/panel';
import { SuccessAlert } from '../../../ui/success-alert';
import { PanelHeading } from '../../../ui/titled-panel';
import { AppearanceFields } from './appearance-fields';
import { useUpdateSettingsMutation, type AccountFragment } from './settings.generated';

const TOGGLES = [
  'emailNotifications',
  'gameInvites',
  'messageNotifications',
  'sessionReminders',
] as const;

export function PreferencesForm({ account }: { account: AccountFragment }): ReactNode {
  const { t } = useTranslation('settings');
  const { appearance } = useAppearance();
  const defaultValues = Object.fromEntries(
    TOGGLES.map((name) => [name, account.settings?.[name] ?? true]),
  );
  const { control, handleSubmit, reset, formState } = useForm({ defaultValues });
  const [update] = useUpdateSettingsMutation();
  const { run, pending, failures, succeeded } = useAction();

  // Appearance saves itself, and is sent again in case that failed.
  const submit = handleSubmit((toggles) =>
    run(() => update({ variables: { input: { ...toggles, ...appearance } } }), {
      onSuccess: () => reset(toggles, { keepValues: true }),
    }),
  );

  return (
    <Panel>
      <Form onSubmit={submit}>
        <Columns split="1fr 1fr">
          <Stack spacing={1}>
            <PanelHeading title={t('notifications.title')} lead={t('notifications.lead')} />
            {TOGGLES.map((name) => (
              <FormSwitch
                key={name}
                control={control}
                name={name}
                label={t(`notifications.${name}`)}
              />
            ))}
          </Stack>
          <Stack spacing={2}>
            <PanelHeading title={t('appearance.title')} lead={t('appearance.lead')} />
            <AppearanceFields />
          </Stack>
        </Columns>
        <FailureAlert failures={failures} phrase={(reason) => t('saveFailed', { reason })} />
        <SuccessAlert>{succeeded && !formState.isDirty && t('saved')}</SuccessAlert>
        <FormActions submitLabel={t('save')} pending={pending} />
      </Form>
    </Panel>
  );
}
