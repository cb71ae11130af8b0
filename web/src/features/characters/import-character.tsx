import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { readTextFile } from '../../lib/read-text-file';
import { urls } from '../../lib/urls';
import { useAction } from '../../lib/use-action';
import { FileButton } from '../../ui/file-button';
import { FileProblems } from '../../ui/file-problems';
import { useImportCharacterMutation } from './characters.generated';

const LIMIT = { megabytes: 2 };

export function ImportCharacter(): ReactNode {
  const { t } = useTranslation('characters');
  const navigate = useNavigate();
  const [importCharacter] = useImportCharacterMutation();
  const { run, pending, failures } = useAction();
  const [isTooLarge, setTooLarge] = useState(false);
  const tooLarge = { code: 'INVALID', field: null, text: t('import.tooLarge', LIMIT) };

  async function upload(file: File): Promise<void> {
    const fits = file.size <= LIMIT.megabytes * 1e6;
    setTooLarge(!fits);
    if (!fits) return;
    await run(async () => importCharacter({ variables: { json: await readTextFile(file) } }), {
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
      <FileProblems title={t('import.failed')} failures={isTooLarge ? [tooLarge] : failures} />
    </>
  );
}
