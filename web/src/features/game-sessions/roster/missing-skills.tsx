import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SessionDetailFragment } from '../session.generated';

export function MissingSkills({ session }: { session: SessionDetailFragment }): ReactNode {
  const { t } = useTranslation('sessions');
  const skills = session.missingSkills.map(({ name }) => name).join(', ');
  return (
    <Typography variant="body2" color="textSecondary">
      {skills ? t('roster.lacks', { skills }) : t('roster.lacksNothing')}
    </Typography>
  );
}
