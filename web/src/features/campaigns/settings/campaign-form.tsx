import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { LEVELLINGS, SEATINGS } from '../../../../../rules/campaigns';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { showOnFields, type Failure } from '../../../lib/actions/failures';
import { useAction } from '../../../lib/actions/use-action';
import { changedFields } from '../../../lib/forms/changed-fields';
import { useHasEdits } from '../../../lib/forms/use-has-edits';
import { urls } from '../../../lib/navigation/urls';
import { ViewerDocument } from '../../../lib/viewer/viewer.generated';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { Form } from '../../../ui/forms/form';
import { FormActions } from '../../../ui/forms/form-actions';
import { FormField } from '../../../ui/forms/form-field';
import {
  useCreateCampaignMutation,
  useUpdateCampaignMutation,
  type CampaignViewFragment,
} from '../campaigns.generated';

type CampaignValues = Pick<CampaignViewFragment, 'name' | 'description' | 'seating' | 'levelling'>;

const BLANK: CampaignValues = {
  name: '',
  description: '',
  seating: 'FIXED_PARTY',
  levelling: 'EXPERIENCE',
};

/** Creates a campaign, or changes one. Only edited fields are sent, so nobody else's change is undone. */
export function CampaignForm({ campaign }: { campaign?: CampaignViewFragment }): ReactNode {
  const { t } = useTranslation(['campaigns', 'common']);
  const navigate = useNavigate();
  const [opened] = useState((): CampaignValues => {
    const { name, description, seating, levelling } = campaign ?? BLANK;
    return { name, description, seating, levelling };
  });
  const form = useForm({ defaultValues: opened });
  const { control } = form;
  const [seating, levelling] = useWatch({ control, name: ['seating', 'levelling'] });
  const { run, pending, failures, succeeded } = useAction();
  // Hosting confirms the viewer's display name.
  const [create] = useCreateCampaignMutation({ refetchQueries: [ViewerDocument] });
  const [update] = useUpdateCampaignMutation();

  const open = (id = ''): unknown => navigate(urls.campaign(id), { replace: true });
  const onFailure = (found: Failure[]): Failure[] => showOnFields(form, found);
  const submit = form.handleSubmit((values) => {
    if (!campaign)
      return run(() => create({ variables: { input: values } }), {
        onFailure,
        onSuccess: (result) => open(result.campaign?.id),
      });
    const variables = { id: campaign.id, input: changedFields(opened, values) };
    return run(() => update({ variables }), { onFailure, onSuccess: () => open(campaign.id) });
  });
  const hasEdits = useHasEdits(form) && !succeeded;

  return (
    <Form hasEdits={hasEdits} onSubmit={submit}>
      <FormField
        control={control}
        name="name"
        label={t('form.name')}
        maxLength={MAX_LENGTH.sessionTitle}
        required
      />
      <FormField
        control={control}
        name="description"
        label={t('form.description')}
        maxLength={MAX_LENGTH.sessionDescription}
        multiline
        minRows={3}
      />
      <FormField
        control={control}
        name="seating"
        label={t('form.seating')}
        helperText={t(`seatingHint.${seating}`)}
        options={SEATINGS.map((value) => ({ value, label: t(`seating.${value}`) }))}
      />
      <FormField
        control={control}
        name="levelling"
        label={t('form.levelling')}
        helperText={t(`levellingHint.${levelling}`)}
        options={LEVELLINGS.map((value) => ({ value, label: t(`levelling.${value}`) }))}
      />
      <FailureAlert failures={failures} />
      <FormActions
        submitLabel={t(campaign ? 'common:actions.save' : 'start')}
        pending={pending || succeeded}
        cancel={campaign ? urls.campaign(campaign.id) : urls.dashboard('sessions')}
      />
    </Form>
  );
}
