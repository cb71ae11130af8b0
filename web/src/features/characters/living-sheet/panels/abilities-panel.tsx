import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AbilityText } from '../../../../ui/game/ability-text';
import { TitledPanel } from '../../../../ui/layout/titled-panel';
import type { SheetProps } from '../sheet-props';

export function AbilitiesPanel({ sheet }: SheetProps): ReactNode {
  const { t } = useTranslation('sheet');
  const unlocked = sheet.levelProgression
    .filter(({ level }) => level <= sheet.level)
    .flatMap(({ feature }) => feature ?? []);
  return (
    <TitledPanel title={t('powers.title')}>
      {sheet.abilities.map((ability) => (
        <AbilityText key={ability.name} {...ability} />
      ))}
      <AbilityText name={sheet.className} effect={sheet.classFeature} />
      <AbilityText name={sheet.subclassName} effect={sheet.subclassFeature} />
      {unlocked.map(({ name, type, description }) => (
        <AbilityText key={name} name={name} action={type} effect={description} />
      ))}
      {sheet.experienceBoosts.length > 0 && (
        <div>
          <strong>{t('powers.boosts')}</strong>
          <Box component="ul" sx={{ m: 0, pl: 2.5, typography: 'body2', color: 'text.secondary' }}>
            {sheet.experienceBoosts.map((boost) => (
              <li key={boost}>{boost}</li>
            ))}
          </Box>
        </div>
      )}
    </TitledPanel>
  );
}
