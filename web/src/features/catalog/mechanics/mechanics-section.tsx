import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useId, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { get, useFormContext, useFormState, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useViewer } from '../../../lib/viewer/use-viewer';
import { Row, SpreadRow } from '../../../ui/layout/layout';
import type { Catalog } from '../editor/editor-kind';
import { EffectList } from './effect-list';
import { GeneralFields } from './general-fields';
import { mechanicsInputOf, mechanicsValuesOf, type MechanicsValues } from './mechanics-values';
import { ReadBack } from './read-back';

interface MechanicsSectionProps {
  /** The names of the entry's own fields start with this. */
  prefix: string;
  catalog: Catalog;
}

/** This keeps the read-back in view above a long list of effects. A phone has no room for it. */
const PINNED = {
  position: { md: 'sticky' },
  top: 0,
  zIndex: 2,
  px: 1,
  py: 0.75,
  border: 1,
  borderRadius: 1,
  borderColor: 'divider',
  bgcolor: 'background.paper',
};

/** Goes under an entry's text. The read-back is always in view, and the fields only on request. */
export function MechanicsSection({ prefix, catalog }: MechanicsSectionProps): ReactNode {
  const { t } = useTranslation('catalog');
  const path = `${prefix}mechanics`;
  const { setValue, clearErrors } = useFormContext();
  const values = useWatch<Record<string, MechanicsValues>>({ name: path });
  const name = String(useWatch({ name: `${prefix}name` }) ?? '');
  const hasError = Boolean(get(useFormState({ name: path }).errors, path));
  const [isOpen, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const titleId = useId();
  // The server words the read-back in the account's language.
  const language = useViewer()?.settings?.language;
  if (hasError && !isOpen) setOpen(true);

  const mechanics = mechanicsInputOf(values);
  const openLabel = mechanics ? t('mechanics.edit') : t('mechanics.add');

  function close(): void {
    // An error would open the fields again, and the read-back still reports it.
    clearErrors(path);
    setOpen(false);
  }

  function removeMechanics(): void {
    // The fields are unmounted first, because they would write their values back.
    flushSync(close);
    setValue(path, mechanicsValuesOf(), { shouldDirty: true });
    toggle.current?.focus();
  }

  return (
    <Stack
      role="group"
      aria-labelledby={titleId}
      sx={{ pl: 1.5, borderLeft: 3, borderColor: 'divider' }}
    >
      <SpreadRow>
        <Typography id={titleId} sx={{ fontWeight: 700 }}>
          {t('mechanics.title')}
        </Typography>
        <Button
          ref={toggle}
          size="small"
          aria-expanded={isOpen}
          onClick={isOpen ? close : () => setOpen(true)}
        >
          {isOpen ? t('mechanics.hide') : openLabel}
        </Button>
      </SpreadRow>
      <Box aria-live="polite" aria-atomic sx={isOpen ? PINNED : undefined}>
        {mechanics ? (
          <ReadBack key={language} mechanics={mechanics} name={name} />
        ) : (
          <Typography variant="body2" color="textSecondary">
            {t('mechanics.none')}
          </Typography>
        )}
      </Box>
      {isOpen && (
        <Stack spacing={2.5} sx={{ mt: 2.5 }}>
          <GeneralFields path={path} values={values} catalog={catalog} />
          <EffectList path={path} values={values} catalog={catalog} />
          {mechanics && (
            <Row>
              <Button size="small" color="error" onClick={removeMechanics}>
                {t('mechanics.remove')}
              </Button>
            </Row>
          )}
        </Stack>
      )}
    </Stack>
  );
}
