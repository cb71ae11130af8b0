import { useApolloClient } from '@apollo/client/react';
import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { Fragment, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CATALOG_LIMITS } from '../../../../../rules/catalog';
import { useAction } from '../../../lib/actions/use-action';
import { readTextFile } from '../../../lib/files/read-text-file';
import { urls } from '../../../lib/navigation/urls';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { FileProblems } from '../../../ui/feedback/file-problems';
import { SuccessAlert } from '../../../ui/feedback/success-alert';
import { FileButton } from '../../../ui/forms/file-button';
import { Row } from '../../../ui/layout/layout';
import { RuledList } from '../../../ui/layout/ruled-list';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import { evictCatalog } from '../evict-catalog';
import {
  useImportCatalogMutation,
  usePreviewCatalogImportMutation,
  type ImportPreviewFragment,
} from './transfer.generated';

/** The limit leaves room for a file that an editor has indented more deeply. */
const MAX_FILE_BYTES = 3 * CATALOG_LIMITS.megabytes * 1_000_000;

interface Preview extends ImportPreviewFragment {
  json: string;
}

interface TransferProps {
  /** Renders one row of the import's preview. */
  renderChange: (change: ImportPreviewFragment['changes'][number]) => ReactNode;
}

export function CatalogTransfer({ renderChange }: TransferProps): ReactNode {
  const { t } = useTranslation('catalog');
  return (
    <>
      <TitledPanel
        title={t('transfer.export')}
        lead={t('transfer.exportLead')}
        action={
          <Button href={urls.admin.catalogFile} variant="outlined">
            {t('transfer.download')}
          </Button>
        }
      />
      <CatalogImport renderChange={renderChange} />
    </>
  );
}

function CatalogImport({ renderChange }: TransferProps): ReactNode {
  const { t } = useTranslation(['catalog', 'common', 'errors']);
  const client = useApolloClient();
  const [previewImport] = usePreviewCatalogImportMutation({ fetchPolicy: 'no-cache' });
  const [importCatalog] = useImportCatalogMutation();
  const [previewing, importing] = [useAction(), useAction()];
  const [preview, setPreview] = useState<Preview | null>(null);
  const [notice, setNotice] = useState<'imported' | 'tooLarge' | 'notUtf8' | 'refused' | null>(
    null,
  );
  const pending = previewing.pending || importing.pending;

  function show(json: string): Promise<void> {
    setPreview(null);
    return previewing.run(() => previewImport({ variables: { json } }), {
      onSuccess: ({ catalogImport }) => setPreview(catalogImport && { ...catalogImport, json }),
    });
  }

  async function choose(file: File): Promise<void> {
    setPreview(null);
    if (file.size > MAX_FILE_BYTES) return setNotice('tooLarge');
    const json = await readTextFile(file);
    if (json === null) return setNotice('notUtf8');

    setNotice(null);
    await show(json);
  }

  function apply({ json, fingerprint }: Preview): Promise<void> {
    return importing.run(
      () => importCatalog({ variables: { json, expectedFingerprint: fingerprint } }),
      {
        onSuccess() {
          evictCatalog(client);
          setPreview(null);
          setNotice('imported');
        },
        onFailure(failures) {
          setNotice('refused');
          if (failures.some(({ code }) => code === 'CONFLICT')) void show(json);
        },
      },
    );
  }

  return (
    <TitledPanel
      title={t('transfer.import')}
      lead={t('transfer.importLead')}
      action={
        <FileButton accept=".json,application/json" disabled={pending} onFile={choose}>
          {t('transfer.choose')}
        </FileButton>
      }
    >
      <SuccessAlert>{notice === 'imported' && t('transfer.imported')}</SuccessAlert>
      {notice === 'tooLarge' && (
        <Alert severity="error">
          {t('errors:catalogTooLarge', { megabytes: CATALOG_LIMITS.megabytes })}
        </Alert>
      )}
      {notice === 'notUtf8' && <Alert severity="error">{t('common:failure.notUtf8')}</Alert>}
      {notice === 'refused' && <FailureAlert failures={importing.failures} />}
      <FileProblems title={t('transfer.refused')} failures={previewing.failures} />
      {preview?.changes.length === 0 && <Alert severity="info">{t('transfer.same')}</Alert>}
      {preview && preview.changes.length > 0 && (
        <>
          <Typography role="status" variant="h4" component="p">
            {t('transfer.summary', countByAction(preview))}
          </Typography>
          <RuledList>
            {preview.changes.map((change, index) => (
              <Fragment key={index}>{renderChange(change)}</Fragment>
            ))}
          </RuledList>
          <Row>
            <Button variant="contained" disabled={pending} onClick={() => void apply(preview)}>
              {t('transfer.apply', { count: preview.changes.length })}
            </Button>
            <Button color="inherit" disabled={pending} onClick={() => setPreview(null)}>
              {t('common:actions.cancel')}
            </Button>
          </Row>
        </>
      )}
    </TitledPanel>
  );
}

function countByAction({
  changes,
}: ImportPreviewFragment): Record<'created' | 'updated' | 'deleted', number> {
  const count = (action: string): number =>
    changes.filter((change) => change.action === action).length;
  return { created: count('CREATED'), updated: count('UPDATED'), deleted: count('DELETED') };
}
