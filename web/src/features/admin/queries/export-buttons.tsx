import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { writeQuery, type QueryState } from '../../../../../rules/query-state';
import { urls } from '../../../lib/navigation/urls';
import { Row } from '../../../ui/layout/layout';
import { asGraphql } from './as-graphql';

/** Proxies commonly refuse an address of 8,000 characters. */
const MAX_LINK_LENGTH = 4000;

interface ExportButtonProps {
  format: 'csv' | 'json';
  parameters: string;
  label: string;
}

function ExportButton({ format, parameters, label }: ExportButtonProps): ReactNode {
  const href = urls.admin.export(format, parameters);
  if (href.length <= MAX_LINK_LENGTH)
    return (
      <Button size="small" variant="outlined" href={href}>
        {label}
      </Button>
    );
  return (
    <form method="post" action={urls.admin.export(format, '')}>
      {[...new URLSearchParams(parameters)].map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <Button type="submit" size="small" variant="outlined">
        {label}
      </Button>
    </form>
  );
}

export function ExportButtons({ query }: { query: QueryState }): ReactNode {
  const { t } = useTranslation('queries');
  const parameters = writeQuery(query);
  return (
    <Row sx={{ gap: 1 }}>
      <ExportButton format="csv" parameters={parameters} label={t('exportCsv')} />
      <ExportButton
        format="csv"
        parameters={`${parameters}&separator=%3B`}
        label={t('exportSemicolons')}
      />
      <ExportButton format="json" parameters={parameters} label={t('exportJson')} />
      <Button size="small" variant="outlined" href={urls.sandboxWith(asGraphql(query))}>
        {t('openInSandbox')}
      </Button>
    </Row>
  );
}
