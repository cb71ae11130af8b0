import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useAction } from '../../lib/actions/use-action';
import { readTextFile } from '../../lib/files/read-text-file';
import { urls } from '../../lib/navigation/urls';
import { FileProblems } from '../../ui/feedback/file-problems';
import { FileButton } from '../../ui/forms/file-button';
import { useImportCharacterMutation } from './characters.generated';

const LIMIT = { megabytes: 2 };

export function ImportCharacter(): ReactNode {
  const { t } = useTranslation(['characters', 'common']);
  const navigate = useNavigate();
  const [importCharacter] = useImportCharacterMutation();
  const { run, pending, failures } = useAction();
  const [refusal, setRefusal] = useState<string | null>(null);
  const problems = refusal ? [{ code: 'INVALID', field: null, text: refusal }] : failures;

  async function upload(file: File): Promise<void> {
    if (file.size > LIMIT.megabytes * 1e6) return setRefusal(t('import.tooLarge', LIMIT));
    const json = await readTextFile(file);
    if (json === null) return setRefusal(t('common:failure.notUtf8'));

    setRefusal(null);
    await run(() => importCharacter({ variables: { json } }), {
      onSuccess: ({ character }) => character && navigate(urls.character(character.id)),
    });
  }

  return (
    <>
      <FileButton
        accept=".json,application/json"
        disabled={pending}
        onFile={upload}
        sx={{ alignSelf: 'center' }}
      >
        {t('import.action')}
      </FileButton>
      <FileProblems title={t('import.failed')} failures={problems} />
    </>
  );
}
