import GlobalStyles from '@mui/material/GlobalStyles';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ResourcePage } from '../../features/resources/resource-page';
import { QuickReference } from '../../features/rules/quick-reference';
import { SkillGuide } from '../../features/rules/skill-guide';
import { VISUALLY_HIDDEN } from '../../ui/theme/global-styles';

/** The print is small enough for the longest translation to fit one sheet of A4 or Letter. */
const ONE_PAGE = {
  '@media print': { html: { fontSize: 12.5 }, '.MuiPaper-root': { padding: '10px !important' } },
};

export default function CheatSheetPage(): ReactNode {
  const { t } = useTranslation('rules');
  return (
    <ResourcePage resource="cheatSheet">
      <GlobalStyles styles={ONE_PAGE} />
      <Typography variant="h2" sx={VISUALLY_HIDDEN}>
        {t('reference.title')}
      </Typography>
      <QuickReference />
      <Typography variant="h2">{t('skills.title')}</Typography>
      <SkillGuide brief />
    </ResourcePage>
  );
}
