import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Row } from '../../../ui/layout/layout';
import { CharacterPicture } from '../sheet/character-picture';

interface CharacterSwitcherProps {
  characters: { id: string; name: string; emblem: string; portraitUrl: string | null }[];
  shownId: string;
  onChoose: (id: string) => void;
}

export function CharacterSwitcher({
  characters,
  shownId,
  onChoose,
}: CharacterSwitcherProps): ReactNode {
  const { t } = useTranslation('characters');
  return (
    <Row role="group" aria-label={t('panel.choose')} sx={{ gap: 1 }}>
      {characters.map(({ id, name, ...character }) => (
        <Button
          key={id}
          variant="outlined"
          color="inherit"
          aria-pressed={id === shownId}
          startIcon={<CharacterPicture character={character} size={22} />}
          onClick={() => onChoose(id)}
          sx={{
            overflowWrap: 'anywhere',
            borderColor: 'divider',
            '&[aria-pressed=true]': {
              borderColor: 'primary.main',
              bgcolor: 'background.paper',
              boxShadow: '0 2px 0 var(--mui-palette-primary-main)',
            },
          }}
        >
          {name}
        </Button>
      ))}
    </Row>
  );
}
