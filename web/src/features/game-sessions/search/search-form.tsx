import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { GAME_TYPES } from '../../../../../rules/game-sessions';
import type { ListFilters } from '../../../lib/navigation/use-list-filters';
import { FilterField } from '../../../ui/filters/filter-field';
import { FilterSelect } from '../../../ui/filters/filter-select';
import { useFilterStatus } from '../../../ui/filters/filter-status';
import { FilterSwitch } from '../../../ui/filters/filter-switch';
import { Row, SpreadRow } from '../../../ui/layout/layout';
import { Panel } from '../../../ui/layout/panel';

export function SearchForm({ filters }: { filters: ListFilters }): ReactNode {
  const { t } = useTranslation('sessions');
  const { params, read, write } = filters;
  const status = useFilterStatus();
  // Clearing remounts the fields, which may hold text that never reached the URL.
  const [clearCount, setClearCount] = useState(0);

  function clear(): void {
    filters.clear();
    setClearCount(clearCount + 1);
  }

  const types = GAME_TYPES.map((value) => ({ value, label: t(`gameType.${value}`) }));
  return (
    <Panel role="search">
      <Box
        key={clearCount}
        sx={{
          display: 'grid',
          gap: 2,
          pt: 1,
          gridTemplateColumns: { sm: '1fr 1fr', md: '2fr 1.3fr 1fr 1fr' },
        }}
      >
        <FilterField
          label={t('find.search')}
          placeholder={t('find.searchHint')}
          value={read('q')}
          onApply={(text) => write('q', text)}
        />
        <FilterSelect
          label={t('form.gameType')}
          value={read('type')}
          options={[{ value: '', label: t('find.anyType') }, ...types]}
          onChoose={(type) => write('type', type)}
        />
        {(['from', 'to'] as const).map((name) => (
          <FilterField
            key={name}
            kind="date"
            label={t(`find.${name}`)}
            value={read(name)}
            onApply={(day) => write(name, day)}
          />
        ))}
      </Box>
      <SpreadRow>
        <Row>
          <FilterSwitch
            label={t('find.freeSeats')}
            value={read('free')}
            onChoose={(free) => write('free', free)}
          />
          <FilterSwitch
            label={t('find.finished')}
            value={read('finished')}
            onChoose={(finished) => write('finished', finished)}
          />
        </Row>
        {(params.toString() !== '' || status !== 'applied') && (
          <Button size="small" onClick={clear}>
            {t('find.clear')}
          </Button>
        )}
      </SpreadRow>
    </Panel>
  );
}
