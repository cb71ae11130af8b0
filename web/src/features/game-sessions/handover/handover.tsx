import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '../../../ui/forms/form-dialog';
import { PersonField } from '../../../ui/forms/person-field';
import { FollowingCheckbox } from '../series/following-checkbox';
import type { SessionProps } from '../roster/use-session-actions';
import { useOfferHandoverMutation } from './handover.generated';

export function Handover({ session, actions }: SessionProps): ReactNode {
  const { t } = useTranslation('hosting');
  const [offer] = useOfferHandoverMutation();
  const form = useForm({ defaultValues: { userId: '' } });
  const [isAsking, setAsking] = useState(false);
  const [andFollowing, setAndFollowing] = useState(false);
  const { id, nextGameMaster } = session;
  const withdraw = (): void =>
    void actions.change(() => offer({ variables: { id, userId: null, andFollowing: true } }));

  return (
    <>
      <Button
        variant="outlined"
        disabled={actions.pending}
        onClick={nextGameMaster ? withdraw : () => setAsking(true)}
      >
        {nextGameMaster
          ? t('handover.withdraw', { name: nextGameMaster.displayName })
          : t('handover.open')}
      </Button>
      {isAsking && (
        <FormDialog
          form={form}
          title={t('handover.title')}
          confirmLabel={t('handover.ask')}
          save={({ userId }) => offer({ variables: { id, userId, andFollowing } })}
          onSuccess={actions.resync}
          onClose={() => setAsking(false)}
        >
          {t('handover.text')}
          <PersonField
            control={form.control}
            first={session.seats.flatMap(({ player }) => player ?? [])}
            exceptIds={[session.gameMaster?.id]}
          />
          <FollowingCheckbox session={session} checked={andFollowing} onChange={setAndFollowing} />
        </FormDialog>
      )}
    </>
  );
}
