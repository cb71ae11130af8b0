import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../lib/actions/use-action';
import { changedFields } from '../../../lib/forms/changed-fields';
import { markAppearanceSaved, unsavedAppearance } from '../../../lib/viewer/use-appearance';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { SuccessAlert } from '../../../ui/feedback/success-alert';
import { Form } from '../../../ui/forms/form';
import { FormActions } from '../../../ui/forms/form-actions';
import { FormSwitch } from '../../../ui/forms/form-switch';
import { Columns } from '../../../ui/layout/layout';
import { Panel } from '../../../ui/layout/panel';
import { PanelHeading } from '../../../ui/layout/titled-panel';
import { AppearanceFields } from './appearance-fields';
import { useUpdateSettingsMutation, type AccountFragment } from './settings.generated';

const TOGGLES = [
  'emailNotifications',
  'gameInvites',
  'messageNotifications',
  'sessionReminders',
] as const;

type Toggles = Record<string, boolean>;

function togglesOf({ settings }: AccountFragment): Toggles {
  return Object.fromEntries(TOGGLES.map((name) => [name, settings?.[name] ?? true]));
}

export function PreferencesForm({ account }: { account: AccountFragment }): ReactNode {
  const { t } = useTranslation('settings');
  const { control, handleSubmit, getValues, reset, formState } = useForm({
    defaultValues: togglesOf(account),
  });
  const { defaultValues: opened, isDirty } = formState;
  const [update] = useUpdateSettingsMutation();
  const { run, pending, failures, succeeded } = useAction();

  /**
   * Resets the form to the stored values, but keeps any switch that was changed during the save.
   */
  function showStored(stored: Toggles, sent: Toggles): void {
    const switchedSince = changedFields(sent, getValues());
    reset(stored);
    reset({ ...stored, ...switchedSince }, { keepDefaultValues: true });
  }

  const submit = handleSubmit((toggles) => {
    // Theme and language are saved when chosen, so they are sent here only if that save failed.
    const appearance = unsavedAppearance();
    const input = { ...changedFields(opened, toggles), ...appearance };
    return run(() => update({ variables: { input } }), {
      onSuccess({ user }) {
        markAppearanceSaved(appearance);
        showStored(user ? togglesOf(user) : toggles, toggles);
      },
    });
  });

  return (
    <Panel>
      <Form hasEdits={isDirty} onSubmit={submit}>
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
        <FailureAlert
          failures={failures}
          describeFailure={(reason) => t('saveFailed', { reason })}
        />
        <SuccessAlert>{succeeded && !isDirty && t('saved')}</SuccessAlert>
        <FormActions submitLabel={t('save')} pending={pending} />
      </Form>
    </Panel>
  );
}
