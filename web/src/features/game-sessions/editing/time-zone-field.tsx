import Autocomplete from '@mui/material/Autocomplete';
import ListItemText from '@mui/material/ListItemText';
import TextField from '@mui/material/TextField';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useController, type Control } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { SessionValues } from './session-values';
import { useTypedZone } from './use-typed-zone';
import { isAmbiguousZone, zoneChoices, zoneNameIn, zoneText } from './zone-text';

export function TimeZoneField({ control }: { control: Control<SessionValues> }): ReactNode {
  const { t, i18n } = useTranslation(['sessions', 'errors']);
  const {
    field: { ref, value, onChange },
    fieldState: { error },
  } = useController({ control, name: 'timeZone' });
  const [isOpen, setIsOpen] = useState(false);
  const [isTyping, setIsTyping] = useState(false);
  const isUnknown = useTypedZone(control) === null && !isTyping;
  const isWrong = isUnknown || error !== undefined;
  const invalid = error?.message ?? t('errors:timeZoneInvalid');
  const problem = isWrong && (isAmbiguousZone(value) ? t('form.zoneAmbiguous') : invalid);
  // A text that names no zone keeps its matches in the list, so that one can be chosen.
  const search = isTyping || isWrong ? value : '';
  const choices = isOpen ? zoneChoices(search, i18n.language) : [];
  const hasNoMatch = isOpen && isTyping && choices.length === 0;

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
      options={choices}
      filterOptions={(options) => options}
      getOptionLabel={(option) => (typeof option === 'string' ? option : option.text)}
      renderOption={({ key, ...props }, { text, detail }) => (
        <li key={key} {...props} aria-label={text}>
          <ListItemText primary={text} secondary={detail} sx={{ my: 0 }} />
        </li>
      )}
      inputValue={value}
      onInputChange={(_event, text, reason) => {
        if (reason !== 'input') return;
        onChange(text);
        setIsTyping(true);
      }}
      // No option is kept as selected, because choosing a selected option again would fire no
      // change.
      value=""
      onChange={(_event, chosen) => commit(typeof chosen === 'string' ? chosen : chosen.text)}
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
          helperText={hasNoMatch ? t('form.noZone') : problem}
        />
      )}
    />
  );
}
