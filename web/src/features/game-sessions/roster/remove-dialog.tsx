import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { FormDialog } from '../../../ui/forms/form-dialog';
import { FormField } from '../../../ui/forms/form-field';
import { FormSwitch } from '../../../ui/forms/form-switch';
import { FollowingCheckbox } from '../series/following-checkbox';
import type { SessionProps } from './use-session-actions';
import { useRemovePlayerMutation } from './roster.generated';

interface RemoveDialogProps extends SessionProps {
  playerId: string;
  name: string;
  onClose: () => void;
}

export function RemoveDialog({
  session,
  actions,
  playerId,
  name,
  onClose,
}: RemoveDialogProps): ReactNode {
  const { t } = useTranslation('sessions');
  const form = useForm({ defaultValues: { reason: '', bar: false } });
  const [andFollowing, setAndFollowing] = useState(
    session.seats.some(({ player }) => player?.id === playerId),
  );
  const [isRequest] = useState(session.requests.some(({ player }) => player?.id === playerId));
  const [remove] = useRemovePlayerMutation();
  return (
    <FormDialog
      form={form}
      title={t(isRequest ? 'roster.declineTitle' : 'roster.removeTitle', { name })}
      confirmLabel={t(isRequest ? 'roster.declineConfirm' : 'roster.removeConfirm')}
      destructive
      save={(values) =>
        remove({ variables: { ...values, id: session.id, playerId, andFollowing } })
      }
      onSuccess={actions.resync}
      onClose={onClose}
    >
      {t(isRequest ? 'roster.declineText' : 'roster.removeText')}
      <FormField
        control={form.control}
        name="reason"
        label={t('roster.reason')}
        helperText={t('roster.reasonHint')}
        multiline
        maxLength={MAX_LENGTH.reason}
      />
      <FormSwitch
        control={form.control}
        name="bar"
        label={t('roster.bar')}
        hint={t('roster.barHint')}
      />
      <FollowingCheckbox session={session} checked={andFollowing} onChange={setAndFollowing} />
    </FormDialog>
  );
}
