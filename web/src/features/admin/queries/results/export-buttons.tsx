import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../../lib/navigation/urls';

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

export function ExportButtons({ parameters }: { parameters: string }): ReactNode {
  const { t } = useTranslation('queries');
  return (
    <>
      <ExportButton format="csv" parameters={parameters} label={t('exportCsv')} />
      <ExportButton
        format="csv"
        parameters={`${parameters}&separator=%3B`}
        label={t('exportSemicolons')}
      />
      <ExportButton format="json" parameters={parameters} label={t('exportJson')} />
    </>
  );
}
