import FormControl from '@mui/material/FormControl';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormLabel from '@mui/material/FormLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import type { ReactNode } from 'react';
import { useController, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { showOnFields } from '../../../lib/actions/failures';
import { useAction } from '../../../lib/actions/use-action';
import { changedFields } from '../../../lib/forms/changed-fields';
import { useHasEdits } from '../../../lib/forms/use-has-edits';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { Form } from '../../../ui/forms/form';
import { FormActions } from '../../../ui/forms/form-actions';
import { FormField } from '../../../ui/forms/form-field';
import { useUpdateProfileMutation, type ProfileFragment } from './profile.generated';

const PREFERENCES = ['PLAYER', 'GM', 'BOTH'] as const;

interface ProfileFormProps {
  profile: ProfileFragment;
  onSaved: () => void;
  onCancel: () => void;
}

export function ProfileForm({ profile, onSaved, onCancel }: ProfileFormProps): ReactNode {
  const { t } = useTranslation('profile');
  const form = useForm({
    defaultValues: {
      displayName: profile.displayName,
      bio: profile.bio ?? '',
      location: profile.location ?? '',
      favoriteGames: profile.favoriteGames ?? '',
      gmPreference: profile.gmPreference ?? 'BOTH',
    },
  });
  const { control } = form;
  const { field: preference } = useController({ control, name: 'gmPreference' });
  const [update] = useUpdateProfileMutation();
  const { run, pending, failures } = useAction();

  const opened = form.formState.defaultValues;
  const submit = form.handleSubmit((values) =>
    run(() => update({ variables: { input: changedFields(opened, values) } }), {
      onSuccess: onSaved,
      onFailure: (found) => showOnFields(form, found),
    }),
  );
  const hasEdits = useHasEdits(form);

  return (
    <Form hasEdits={hasEdits} onSubmit={submit}>
      <FormField
        control={control}
        name="displayName"
        label={t('displayName')}
        maxLength={MAX_LENGTH.displayName}
        required
        autoFocus
        sx={{ mt: 1 }}
      />
      <FormField
        control={control}
        name="bio"
        label={t('bio')}
        placeholder={t('bioPlaceholder')}
        maxLength={MAX_LENGTH.bio}
        multiline
        minRows={4}
      />
      <FormField
        control={control}
        name="location"
        label={t('location')}
        placeholder={t('locationPlaceholder')}
        maxLength={MAX_LENGTH.profileLocation}
      />
      <FormField
        control={control}
        name="favoriteGames"
        label={t('favoriteGames')}
        placeholder={t('favoriteGamesPlaceholder')}
        maxLength={MAX_LENGTH.favoriteGames}
      />
      <FormControl component="fieldset">
        <FormLabel component="legend">{t('preferenceLegend')}</FormLabel>
        <RadioGroup row value={preference.value} onChange={preference.onChange}>
          {PREFERENCES.map((value) => (
            <FormControlLabel
              key={value}
              value={value}
              control={<Radio />}
              label={t(`preference.${value}`)}
            />
          ))}
        </RadioGroup>
      </FormControl>
      <FailureAlert failures={failures} describeFailure={(reason) => t('saveFailed', { reason })} />
      <FormActions submitLabel={t('save')} pending={pending} cancel={onCancel} />
    </Form>
  );
}
