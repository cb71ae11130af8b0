import { useApolloClient, useReactiveVar } from '@apollo/client/react';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { useAction, type Mutate, type Payload } from '../../../lib/actions/use-action';
import { saveJsonFile } from '../../../lib/files/save-file';
import { urls } from '../../../lib/navigation/urls';
import { isOffline } from '../../../lib/offline/connection';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { FormDialog } from '../../../ui/forms/form-dialog';
import { FormField } from '../../../ui/forms/form-field';
import { Row } from '../../../ui/layout/layout';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import { useDuplicateCharacterMutation, useRenameCharacterMutation } from './changes.generated';
import { CharacterFileDocument } from './living-sheet.generated';
import { PortraitControls } from './portrait-controls';
import type { SheetProps } from './sheet-props';

export function ManageCharacter({ sheet }: SheetProps): ReactNode {
  const { t, i18n } = useTranslation('sheet');
  const navigate = useNavigate();
  const client = useApolloClient();
  const { run, pending, failures } = useAction();
  const [duplicate] = useDuplicateCharacterMutation({ variables: { characterId: sheet.id } });
  const [isRenaming, setRenaming] = useState(false);
  const isCutOff = useReactiveVar(isOffline);
  const mustWait = isCutOff || pending;

  const exportFile: Mutate<Payload> = async () => {
    const { data } = await client.query({
      query: CharacterFileDocument,
      variables: { id: sheet.id },
      fetchPolicy: 'no-cache',
    });
    const json = data?.character?.exportJson;
    if (!json) return {};
    saveJsonFile(sheet.name, json);
    return { data: { result: { userErrors: [] } } };
  };
  const openCopy = (): Promise<void> =>
    run(duplicate, {
      onSuccess: ({ character }) => character && navigate(urls.character(character.id)),
    });

  return (
    <TitledPanel title={t('manage.title')}>
      <Row>
        <Button
          variant="outlined"
          disabled={isCutOff}
          href={urls.characterPdf(sheet.id, i18n.language)}
        >
          {t('manage.pdf')}
        </Button>
        {sheet.viewerIsOwner && (
          <>
            <Button variant="outlined" disabled={mustWait} onClick={() => void run(exportFile)}>
              {t('manage.export')}
            </Button>
            <Button variant="outlined" disabled={isCutOff} onClick={() => setRenaming(true)}>
              {t('manage.rename')}
            </Button>
            <Button variant="outlined" disabled={mustWait} onClick={() => void openCopy()}>
              {t('manage.duplicate')}
            </Button>
          </>
        )}
      </Row>
      <FailureAlert failures={failures} />
      {sheet.viewerIsOwner && <PortraitControls sheet={sheet} />}
      {isRenaming && <RenameDialog sheet={sheet} onClose={() => setRenaming(false)} />}
    </TitledPanel>
  );
}

function RenameDialog({ sheet, onClose }: SheetProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('sheet');
  const form = useForm({ defaultValues: { name: sheet.name } });
  const [rename] = useRenameCharacterMutation();
  return (
    <FormDialog
      form={form}
      title={t('manage.rename')}
      confirmLabel={t('manage.rename')}
      onClose={onClose}
      save={({ name }) => rename({ variables: { characterId: sheet.id, name } })}
    >
      <FormField
        control={form.control}
        name="name"
        label={t('manage.name')}
        required
        maxLength={MAX_LENGTH.characterName}
        sx={{ mt: 1 }}
      />
    </FormDialog>
  );
}
