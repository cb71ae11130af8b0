import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { urls } from '../../../lib/navigation/urls';
import { FormDialog } from '../../../ui/forms/form-dialog';
import { FormField } from '../../../ui/forms/form-field';
import type { SessionDetailFragment } from '../session.generated';
import { useContinueAsCampaignMutation } from './campaign.generated';

export function ContinueButton({ session }: { session: SessionDetailFragment }): ReactNode {
  const { t } = useTranslation('sessions');
  const navigate = useNavigate();
  const form = useForm({ defaultValues: { name: session.title } });
  const [create] = useContinueAsCampaignMutation();
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Button variant="outlined" onClick={() => setOpen(true)}>
        {t('campaign.continue')}
      </Button>
      {isOpen && (
        <FormDialog
          form={form}
          title={t('campaign.continue')}
          confirmLabel={t('campaign.start')}
          save={({ name }) => create({ variables: { input: { name, gameSessionId: session.id } } })}
          onSuccess={({ campaign }) => navigate(urls.campaign(campaign?.id ?? ''))}
          onClose={() => setOpen(false)}
        >
          {t('campaign.continueText')}
          <FormField
            control={form.control}
            name="name"
            label={t('campaign.name')}
            maxLength={MAX_LENGTH.sessionTitle}
            required
          />
        </FormDialog>
      )}
    </>
  );
}
