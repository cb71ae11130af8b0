import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../lib/actions/use-action';
import { FailureAlert } from '../../ui/feedback/failure-alert';
import { ConfirmDialog } from '../../ui/forms/confirm-dialog';
import { MyCharactersDocument, useDeleteCharacterMutation } from './characters.generated';

export function DeleteCharacter({ id, name }: { id: string; name: string }): ReactNode {
  const { t } = useTranslation('characters');
  const [isAsking, setAsking] = useState(false);
  const { run, pending, failures } = useAction();
  const [deleteCharacter] = useDeleteCharacterMutation({
    refetchQueries: [MyCharactersDocument],
    awaitRefetchQueries: true,
  });

  return (
    <>
      <Button color="error" size="small" onClick={() => setAsking(true)} sx={{ alignSelf: 'end' }}>
        {t('delete.action')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('delete.title', { name })}
          confirmLabel={t('delete.action')}
          pending={pending}
          onConfirm={() => run(() => deleteCharacter({ variables: { id } }))}
          onClose={() => setAsking(false)}
        >
          {t('delete.text')}
          <FailureAlert
            failures={failures}
            describeFailure={(reason) => t('delete.failed', { reason })}
          />
        </ConfirmDialog>
      )}
    </>
  );
}
