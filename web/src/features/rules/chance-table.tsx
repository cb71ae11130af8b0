import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { d8Chance, D8_TARGETS } from '../../../../rules/play';
import { MAX_SKILL } from '../../../../rules/sheet/skills';
import { localeOf } from '../../lib/i18n/locale';

const SKILL_TOTALS = Array.from({ length: MAX_SKILL + 1 }, (_, total) => total);
const DIFFICULTIES = ['normal', 'hard', 'dire'] as const;

const TABLE = {
  width: '100%',
  maxWidth: 480,
  borderCollapse: 'collapse',
  textAlign: 'right',
  '& caption': { typography: 'h4', textAlign: 'left', mb: 1 },
  '& th, & td': { px: 0.5, py: 0.75, borderBottom: 1, borderColor: 'divider' },
  '& th:first-of-type': { textAlign: 'left' },
  '& thead': { typography: 'body2', color: 'text.secondary' },
};

export function ChanceTable(): ReactNode {
  const { t, i18n } = useTranslation('rules');
  const percent = new Intl.NumberFormat(localeOf(i18n.language), {
    style: 'percent',
    maximumFractionDigits: 1,
  });
  return (
    <Box component="table" sx={TABLE}>
      <caption>{t('d8.chances')}</caption>
      <thead>
        <tr>
          <th scope="col">{t('d8.skill')}</th>
          {DIFFICULTIES.map((difficulty) => (
            <th key={difficulty} scope="col">
              {t(`d8.${difficulty}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {SKILL_TOTALS.map((total) => (
          <tr key={total}>
            <th scope="row">+{total}</th>
            {DIFFICULTIES.map((difficulty) => (
              <td key={difficulty}>{percent.format(d8Chance(total, D8_TARGETS[difficulty]))}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </Box>
  );
}
