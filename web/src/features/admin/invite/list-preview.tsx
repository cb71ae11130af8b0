import Chip from '@mui/material/Chip';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Row } from '../../../ui/layout/layout';
import { RuledItem, RuledList } from '../../../ui/layout/ruled-list';
import type { ListPreviewFragment } from './invite.generated';

type Status = ListPreviewFragment['entries'][number]['status'];

const COLORS = {
  UNREADABLE: 'error',
  NO_ADDRESS: 'error',
  NEW: 'success',
  KNOWN: 'default',
  REPEATED: 'default',
  INVITED: 'default',
  UNSUBSCRIBED: 'default',
} as const satisfies Record<Status, string>;

/** The lines that need mending come first, so that a long list does not hide them. */
export function ListPreview({ preview }: { preview: ListPreviewFragment }): ReactNode {
  const { t } = useTranslation('club');
  const { entries, headingLines } = preview;
  const totals = (Object.keys(COLORS) as Status[])
    .map((status) => ({ status, total: entries.filter((entry) => entry.status === status).length }))
    .filter(({ total }) => total > 0);
  const faultsFirst = [
    ...entries.filter(({ email }) => !email),
    ...entries.filter(({ email }) => email),
  ];

  return (
    <>
      <Row role="status" sx={{ gap: 0.75 }}>
        {totals.map(({ status, total }) => (
          <Chip
            key={status}
            color={COLORS[status]}
            label={t('invite.total', { status: t(`invite.status.${status}`), total })}
          />
        ))}
      </Row>
      {headingLines.length > 0 && (
        <Typography variant="body2" color="textSecondary">
          {t('invite.headings', { lines: headingLines.join(', ') })}
        </Typography>
      )}
      <RuledList>
        {faultsFirst.map(({ line, text, email, status }, index) => (
          <RuledItem key={index} title={email ?? text} detail={t('invite.line', { line })}>
            <Chip color={COLORS[status]} label={t(`invite.status.${status}`)} />
          </RuledItem>
        ))}
      </RuledList>
    </>
  );
}
