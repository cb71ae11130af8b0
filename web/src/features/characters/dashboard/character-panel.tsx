import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import Stack from '@mui/material/Stack';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { canLevelUp } from '../../../../../rules/sheet/levels';
import type { AfterWizardState } from '../../../lib/navigation/navigation-state';
import { urls } from '../../../lib/navigation/urls';
import { EmptyState } from '../../../ui/feedback/empty-state';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { Row, SpreadRow } from '../../../ui/layout/layout';
import { Panel } from '../../../ui/layout/panel';
import { Section } from '../../../ui/layout/section';
import { CharacterSwitcher } from './character-switcher';
import { useMyCharactersQuery } from '../characters.generated';
import { DeleteCharacter } from '../delete-character';
import { ImportCharacter } from '../import-character';
import { SheetBody } from '../sheet/sheet-body';
import { SheetHeading } from '../sheet/sheet-heading';

export function CharacterPanel(): ReactNode {
  const { t } = useTranslation('characters');
  const { data, error, refetch } = useMyCharactersQuery({ fetchPolicy: 'cache-and-network' });
  const arrival = useLocation().state as AfterWizardState | null;
  const [chosenId, setChosenId] = useState(arrival?.newCharacterId);
  const [isExpanded, setExpanded] = useState(true);

  if (!data)
    return <QueryPlaceholder query={{ error, refetch }} failedTitle={t('panel.loadFailed')} />;

  const characters = data.viewer?.characters?.nodes ?? [];
  const shown = characters.find(({ id }) => id === chosenId) ?? characters[0];
  if (!shown) {
    return (
      <Stack spacing={2}>
        <EmptyState emblem="quill-ink" title={t('panel.emptyTitle')} text={t('panel.emptyText')}>
          <Button href={urls.createCharacter} variant="contained">
            {t('panel.create')}
          </Button>
        </EmptyState>
        <ImportCharacter />
      </Stack>
    );
  }

  return (
    <Section
      heading={t('panel.heading')}
      action={
        <Button href={urls.createCharacter} variant="contained">
          {t('panel.new')}
        </Button>
      }
    >
      {characters.length > 1 && (
        <CharacterSwitcher characters={characters} shownId={shown.id} onChoose={setChosenId} />
      )}
      <Panel>
        <SpreadRow>
          <SheetHeading sheet={shown} />
          <Row>
            {canLevelUp(shown) && (
              <Chip color="success" variant="outlined" label={t('panel.canLevelUp')} />
            )}
            <Button variant="outlined" href={urls.character(shown.id)}>
              {t('panel.open')}
            </Button>
            <Button
              size="small"
              color="inherit"
              aria-expanded={isExpanded}
              endIcon={isExpanded ? <ExpandLess /> : <ExpandMore />}
              onClick={() => setExpanded(!isExpanded)}
            >
              {t(isExpanded ? 'panel.minimize' : 'panel.expand')}
            </Button>
          </Row>
        </SpreadRow>
        {isExpanded && (
          <>
            <SheetBody sheet={shown} allSkills={data.skills} />
            <DeleteCharacter key={shown.id} id={shown.id} name={shown.name} />
          </>
        )}
      </Panel>
      <ImportCharacter />
    </Section>
  );
}
