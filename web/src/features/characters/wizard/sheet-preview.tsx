import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../../../ui/feedback/empty-state';
import { Panel } from '../../../ui/layout/panel';
import { SheetBody } from '../sheet/sheet-body';
import { SheetHeading } from '../sheet/sheet-heading';
import { previewOf } from './preview-of';
import type { StepProps } from './step-props';

export function SheetPreview({
  catalog,
  choices,
}: Pick<StepProps, 'catalog' | 'choices'>): ReactNode {
  const { t } = useTranslation('characters');
  const sheet = previewOf({ ...choices, name: choices.name || t('wizard.unnamed') });
  return (
    <Box
      component="section"
      aria-label={t('wizard.preview')}
      sx={{ position: { md: 'sticky' }, top: 16 }}
    >
      {sheet ? (
        <Panel>
          <Typography variant="overline" component="h2" color="textSecondary">
            {t('wizard.preview')}
          </Typography>
          <SheetHeading sheet={sheet} />
          <SheetBody sheet={sheet} allSkills={catalog.skills} />
        </Panel>
      ) : (
        <EmptyState
          emblem="scroll-unfurled"
          title={t('wizard.previewEmptyTitle')}
          text={t('wizard.previewEmptyText')}
        />
      )}
    </Box>
  );
}
