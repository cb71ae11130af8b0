import Autocomplete, { createFilterOptions } from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useController, type Control } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { SessionValues } from './session-values';
import { useTypedZone } from './use-typed-zone';
import { ZONE_CHOICES, zoneNameIn, zoneText } from './zone-text';

const filterByText = createFilterOptions<string>({ trim: true });

export function TimeZoneField({ control }: { control: Control<SessionValues> }): ReactNode {
  const { t } = useTranslation(['sessions', 'errors']);
  const {
    field: { ref, value, onChange },
    fieldState: { error },
  } = useController({ control, name: 'timeZone' });
  const [isOpen, setIsOpen] = useState(false);
  const [isTyping, setIsTyping] = useState(false);
  const isUnknown = useTypedZone(control) === null && !isTyping;
  const problem = error?.message ?? (isUnknown ? t('errors:timeZoneInvalid') : undefined);

  function commit(text: string): void {
    const normalized = zoneText(zoneNameIn(text));
    if (normalized !== value) onChange(normalized);
    setIsTyping(false);
  }

  // While the list is open, Enter chooses a zone and does not submit the form.
  function preventSubmitOnEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter' && isOpen) event.preventDefault();
  }

  return (
    <Autocomplete
      freeSolo
      forcePopupIcon
      disableClearable
      selectOnFocus
      options={ZONE_CHOICES}
      filterOptions={(options, state) =>
        isTyping ? filterByText(options, { ...state, inputValue: zoneText(value) }) : options
      }
      inputValue={value}
      onInputChange={(_event, text, reason) => {
        if (reason !== 'input') return;
        onChange(text);
        setIsTyping(true);
      }}
      // No option is kept as selected, because choosing a selected option again would fire no
      // change.
      value=""
      onChange={(_event, text) => commit(text)}
      onBlur={() => commit(value)}
      open={isOpen}
      onOpen={() => setIsOpen(true)}
      onClose={() => setIsOpen(false)}
      onKeyDown={preventSubmitOnEnter}
      openText={t('form.showZones')}
      closeText={t('form.hideZones')}
      renderInput={(params) => (
        <TextField
          {...params}
          inputRef={ref}
          label={t('form.timeZone')}
          error={Boolean(problem)}
          helperText={problem}
        />
      )}
    />
  );
}
