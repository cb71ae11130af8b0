import Avatar from '@mui/material/Avatar';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ClassEmblem } from '../../../../ui/game/emblem';
import { Row } from '../../../../ui/layout/layout';
import { ExperienceBar } from '../../sheet/experience-bar';
import type { SheetProps } from '../sheet-props';

export function Identity({ sheet }: SheetProps): ReactNode {
  const { t } = useTranslation('sheet');
  const { name, portraitUrl, emblem, className, subclassName, backgroundName } = sheet;
  return (
    <Row sx={{ gap: 2 }}>
      {portraitUrl ? (
        <Avatar
          variant="rounded"
          src={portraitUrl}
          alt={t('portrait.of', { name })}
          sx={{ width: 88, height: 88 }}
        />
      ) : (
        <ClassEmblem name={emblem} size={72} />
      )}
      <Box sx={{ flex: '1 1 170px', maxWidth: 460 }}>
        <Typography color="textSecondary">
          {[className, subclassName, backgroundName].join(' · ')}
        </Typography>
        <ExperienceBar sheet={sheet} />
      </Box>
    </Row>
  );
}
