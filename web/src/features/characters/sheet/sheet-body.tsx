import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AbilityText } from '../../../ui/game/ability-text';
import type { SkillHintFragment } from '../characters.generated';
import { ExperienceBar } from './experience-bar';
import type { SheetView } from './sheet-view';
import { SkillList } from './skill-list';
import { StatTiles } from './stat-tiles';

interface SheetBodyProps {
  sheet: SheetView;
  allSkills: SkillHintFragment[];
}

export function SheetBody({ sheet, allSkills }: SheetBodyProps): ReactNode {
  const { t } = useTranslation('characters');
  return (
    <Box
      sx={{
        display: 'grid',
        columnGap: 5,
        rowGap: 2.5,
        gridTemplateColumns: 'repeat(auto-fit, minmax(min(340px, 100%), 1fr))',
      }}
    >
      <Stack spacing={2.5}>
        <StatTiles sheet={sheet} />
        <ExperienceBar sheet={sheet} />
        <SheetPart heading={t('sheet.skills')}>
          <SkillList scores={sheet.skills} allSkills={allSkills} />
        </SheetPart>
      </Stack>
      <Stack spacing={2.5}>
        {sheet.abilities.length > 0 && (
          <SheetPart heading={t('sheet.abilities')}>
            {sheet.abilities.map((ability) => (
              <AbilityText key={ability.name} {...ability} />
            ))}
          </SheetPart>
        )}
        <SheetPart heading={t('sheet.features')}>
          <AbilityText name={sheet.className} effect={sheet.classFeature} />
          <AbilityText name={sheet.subclassName} effect={sheet.subclassFeature} />
        </SheetPart>
      </Stack>
    </Box>
  );
}

function SheetPart({ heading, children }: { heading: string; children: ReactNode }): ReactNode {
  return (
    <Stack spacing={1.25}>
      <Typography
        variant="overline"
        component="h4"
        color="textSecondary"
        sx={{ borderBottom: 1, borderColor: 'divider' }}
      >
        {heading}
      </Typography>
      {children}
    </Stack>
  );
}
