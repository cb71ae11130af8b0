import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { FormDialog } from '../../../ui/form-dialog';
import { FormField } from '../../../ui/form-field';
import type { SessionProps } from '../detail/use-session-actions';
import { useInviteByEmailMutation, useInvitePlayerMutation } from './hosting.generated';
import { PersonField } from './person-field';

type InviteDialogProps = SessionProps & { onClose: () => void };

export function InvitePlayerDialog({ session, actions, onClose }: InviteDialogProps): ReactNode {
  const { t } = useTranslation('hosting');
  const form = useForm({ defaultValues: { userId: '' } });
  const [invite] = useInvitePlayerMutation();
  const present = [...session.seats.map(({ player }) => player), ...session.invitedUsers];
  return (
    <FormDialog
      form={form}
      title={t('invitations.player')}
      confirmLabel={t('invitations.send')}
      save={({ userId }) => invite({ variables: { id: session.id, userId } })}
      onSuccess={actions.resync}
      onClose={onClose}
    >
      <PersonField control={form.control} exceptIds={present.map((person) => person?.id)} />
    </FormDialog>
  );
}

export function InviteByEmailDialog({ session, actions, onClose }: InviteDialogProps): ReactNode {
  const { t } = useTranslation('hosting');
  const form = useForm({ defaultValues: { email: '' } });
  const [invite] = useInviteByEmailMutation();
  return (
    <FormDialog
      form={form}
      title={t('invitations.byEmail')}
      confirmLabel={t('invitations.send')}
      save={({ email }) => invite({ variables: { id: session.id, email } })}
      onSuccess={actions.resync}
      onClose={onClose}
    >
      <FormField
        control={form.control}
        name="email"
        type="email"
        label={t('invitations.email')}
        helperText={t('invitations.emailHint')}
        required
        autoFocus
        maxLength={MAX_LENGTH.email}
      />
    </FormDialog>
  );
}
