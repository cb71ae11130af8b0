import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Reads stored mechanics back under an entry's text. It renders nothing for prose alone. */
export function MechanicsSummary({
  mechanics,
}: {
  mechanics: { summary: string } | null;
}): ReactNode {
  const { t } = useTranslation('catalog');
  if (!mechanics) return null;
  return (
    <Typography variant="body2" sx={{ mt: 0.5, pl: 1, borderLeft: 3, borderColor: 'divider' }}>
      {t('mechanics.summary', { summary: mechanics.summary })}
    </Typography>
  );
}
