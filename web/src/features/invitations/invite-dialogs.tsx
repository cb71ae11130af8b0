import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { MAX_LENGTH } from '../../../../rules/limits';
import type { PageActions } from '../../lib/actions/page-actions';
import { useSite } from '../../lib/site/use-site';
import { FormDialog } from '../../ui/forms/form-dialog';
import { FormField } from '../../ui/forms/form-field';
import { PersonField } from '../../ui/forms/person-field';
import type { Invitations } from './invitations-of';
import { useInviteByEmailMutation, useInvitePlayerMutation } from './invitations-panel.generated';

interface InviteDialogProps {
  invitations: Invitations;
  actions: PageActions;
  onClose: () => void;
}

export function InvitePlayerDialog({
  invitations,
  actions,
  onClose,
}: InviteDialogProps): ReactNode {
  const { t } = useTranslation('hosting');
  const form = useForm({ defaultValues: { userId: '' } });
  const [invite] = useInvitePlayerMutation();
  const isMailOff = useSite()?.sendsMail === false;
  return (
    <FormDialog
      form={form}
      title={t('invitations.player')}
      confirmLabel={t(isMailOff ? 'invitations.invite' : 'invitations.send')}
      save={({ userId }) => invite({ variables: { ...invitations.owner, userId } })}
      onSuccess={actions.resync}
      onClose={onClose}
    >
      {isMailOff && <Alert severity="info">{t('invitations.mailOffPlayer')}</Alert>}
      <PersonField control={form.control} exceptIds={invitations.presentIds} />
    </FormDialog>
  );
}

export function InviteByEmailDialog({
  invitations,
  actions,
  onClose,
}: InviteDialogProps): ReactNode {
  const { t } = useTranslation('hosting');
  const form = useForm({ defaultValues: { email: '' } });
  const [invite] = useInviteByEmailMutation();
  const isMailOff = useSite()?.sendsMail === false;
  return (
    <FormDialog
      form={form}
      title={t('invitations.byEmail')}
      confirmLabel={t(isMailOff ? 'invitations.makeLink' : 'invitations.send')}
      save={({ email }) => invite({ variables: { ...invitations.owner, email } })}
      onSuccess={actions.resync}
      onClose={onClose}
    >
      {isMailOff && <Alert severity="info">{t('invitations.mailOff')}</Alert>}
      <FormField
        control={form.control}
        name="email"
        multiline
        maxRows={6}
        slotProps={{ htmlInput: { inputMode: 'email', autoCapitalize: 'none', spellCheck: false } }}
        label={t('invitations.email')}
        helperText={t(isMailOff ? 'invitations.emailHintMailOff' : 'invitations.emailHint')}
        required
        autoFocus
        maxLength={MAX_LENGTH.addressList}
      />
    </FormDialog>
  );
}
