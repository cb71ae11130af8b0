import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Row } from '../../ui/layout/layout';
import { themeColor, tint } from '../../ui/theme/palettes';
import type { ChangeFragment } from './audit.generated';
import { useChangeLabels } from './use-change-labels';

const ACTION_COLORS = { CREATED: 'success', UPDATED: 'warning', DELETED: 'error' } as const;
/** A change with more fields than this starts collapsed. */
const FIELDS_SHOWN = 3;

interface ChangeItemProps {
  change: ChangeFragment;
  /** If the record is an account, this tells it from others with the same name. */
  address?: string | null;
  note?: string;
}

/** Shows how one record changed, in the audit log or in the preview of an import. */
export function ChangeItem({ change, address, note }: ChangeItemProps): ReactNode {
  const { t } = useTranslation('admin');
  const { kind, action, fields } = change;
  const recordName = change.recordName ?? (kind === 'USER' && t('audit.deletedAccount'));

  return (
    <Box
      component="li"
      sx={{ py: 1.5, borderTop: 1, borderColor: 'divider', '&:first-of-type': { border: 0 } }}
    >
      <Row sx={{ rowGap: 0.25 }}>
        <Chip label={t(`audit.action.${action}`)} color={ACTION_COLORS[action]} />
        <Typography sx={{ flexGrow: 1 }}>
          {t(`audit.kind.${kind}`)} <strong>{recordName}</strong> {address && `(${address})`}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {note}
        </Typography>
      </Row>
      {fields.length > 0 && <ChangedFields kind={kind} fields={fields} />}
    </Box>
  );
}

function ChangedFields({ kind, fields }: Pick<ChangeFragment, 'kind' | 'fields'>): ReactNode {
  const { fieldLabel, valueLabel } = useChangeLabels(kind);
  const { t } = useTranslation('admin');
  return (
    <details open={fields.length <= FIELDS_SHOWN}>
      <Typography
        component="summary"
        variant="body2"
        color="textSecondary"
        sx={{ cursor: 'pointer', py: 0.75 }}
      >
        {t('audit.fields', { count: fields.length })}
      </Typography>
      <Box
        component="dl"
        sx={{
          display: 'grid',
          gap: 1,
          m: 0,
          fontSize: '0.92rem',
          gridTemplateColumns: { md: 'minmax(0, 1fr) minmax(0, 3fr)' },
        }}
      >
        {fields.map(({ field, before, after }) => (
          <Box key={field} sx={{ display: 'contents' }}>
            <dt>{fieldLabel(field)}</dt>
            <Box component="dd" sx={{ display: 'grid', gap: 0.5, m: 0 }}>
              {before !== null && (
                <Value label={t('audit.before')} color="error" text={valueLabel(field, before)} />
              )}
              {after !== null && (
                <Value label={t('audit.after')} color="success" text={valueLabel(field, after)} />
              )}
            </Box>
          </Box>
        ))}
      </Box>
    </details>
  );
}

function Value({ label, color, text }: { label: string; color: string; text: string }): ReactNode {
  return (
    <Box
      sx={{
        px: 1,
        py: 0.25,
        borderRadius: 0.5,
        whiteSpace: 'pre-line',
        bgcolor: tint(themeColor(`${color}-main`), 12),
      }}
    >
      <strong>{label}</strong> {text}
    </Box>
  );
}
