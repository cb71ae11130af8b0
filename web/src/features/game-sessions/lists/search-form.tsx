import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { GAME_TYPES } from '../../../../../rules/game-sessions';
import { FormField } from '../../../ui/form-field';
import { FormSwitch } from '../../../ui/form-switch';
import { SpreadRow } from '../../../ui/layout';
import { Panel } from '../../../ui/panel';
import { readSearch, writeSearch, type Search } from './search-params';

const TYPING_PAUSE_MS = 250;
const NO_SEARCH = readSearch(new URLSearchParams());

interface SearchFormProps {
  initial: Search;
  onChange: (params: URLSearchParams) => void;
}

/** Holds what is being typed itself, so that the URL catching up never takes a letter back. */
export function SearchForm({ initial, onChange }: SearchFormProps): ReactNode {
  const { t } = useTranslation('sessions');
  const { control, reset } = useForm({ defaultValues: initial });
  const typed = writeSearch({ ...initial, ...useWatch({ control }) }).toString();

  const report = useEffectEvent(() => onChange(new URLSearchParams(typed)));
  useEffect(() => {
    const timer = setTimeout(report, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const types = GAME_TYPES.map((value) => ({ value, label: t(`gameType.${value}`) }));
  return (
    <Panel role="search">
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          pt: 1,
          gridTemplateColumns: { sm: '1fr 1fr', md: '2fr 1.3fr 1fr 1fr' },
        }}
      >
        <FormField
          control={control}
          name="q"
          type="search"
          label={t('find.search')}
          placeholder={t('find.searchHint')}
        />
        <FormField
          control={control}
          name="type"
          label={t('form.gameType')}
          options={[{ value: '', label: t('find.anyType') }, ...types]}
        />
        <FormField control={control} name="from" type="date" label={t('find.from')} />
        <FormField control={control} name="to" type="date" label={t('find.to')} />
      </Box>
      <SpreadRow>
        <FormSwitch control={control} name="free" label={t('find.freeSeats')} />
        {typed && (
          <Button size="small" onClick={() => reset(NO_SEARCH)}>
            {t('find.clear')}
          </Button>
        )}
      </SpreadRow>
    </Panel>
  );
}
