import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TableProps } from '../table-props';
import { OutcomeCard } from './outcome-card';
import { useWaitingOutcomes } from './use-waiting-outcomes';

/** Counts the outcomes that wait for the game master, and opens them, however far up the feed they are. */
export function WaitingOutcomes({ table }: TableProps): ReactNode {
  const { t } = useTranslation(['table', 'common']);
  const waiting = useWaitingOutcomes(table);
  const [isOpen, setOpen] = useState(false);
  if (isOpen && waiting.length === 0) setOpen(false);
  if (waiting.length === 0) return null;
  const title = t('outcome.waiting', { count: waiting.length });

  return (
    <>
      <Button size="small" color="warning" onClick={() => setOpen(true)} sx={{ flexShrink: 0 }}>
        {title}
      </Button>
      <Dialog open={isOpen} onClose={() => setOpen(false)} fullWidth maxWidth="xs">
        <DialogTitle>{title}</DialogTitle>
        <DialogContent sx={{ display: 'grid', gap: 1.5 }}>
          {waiting.map((outcome) => (
            <OutcomeCard
              key={outcome.id}
              table={table}
              outcome={outcome}
              canReroll={false}
              isBrief
            />
          ))}
        </DialogContent>
        <DialogActions>
          <Button onClick={() => setOpen(false)}>{t('common:actions.close')}</Button>
        </DialogActions>
      </Dialog>
    </>
  );
}
