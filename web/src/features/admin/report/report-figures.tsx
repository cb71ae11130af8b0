import Link from '@mui/material/Link';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableRow from '@mui/material/TableRow';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { localeOf } from '../../../lib/i18n/locale';
import { formatDate, startOfDay } from '../../../lib/time/dates';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { Hint } from '../../../ui/layout/master-detail';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import { linkToRows } from '../queries/links';
import { usePeriodReportQuery } from './report.generated';

/** Both days, such as 2027-03-01, are included. */
export interface Days {
  from: string;
  until: string;
}

type Figure = [label: string, value: number | string, href: string];

export function ReportFigures({ from, until }: Days): ReactNode {
  const { t, i18n } = useTranslation('club');
  const period = { from: startOfDay(from), before: startOfDay(until, 1) };
  const query = usePeriodReportQuery({ variables: period, fetchPolicy: 'no-cache' });
  const report = query.data?.periodReport;
  if (!report) return <QueryPlaceholder query={query} />;

  const { seatsTaken: taken, seatsOffered: offered } = report;
  const percent = (taken / (offered || 1)).toLocaleString(localeOf(i18n.language), {
    style: 'percent',
  });
  const inPeriod = { scheduledAt: period };
  const played = { ...inPeriod, hasPlayed: true };
  const completed = linkToRows('gameSessions', { ...inPeriod, status: ['COMPLETED'] });
  const figures: Figure[] = [
    [
      t('report.members'),
      report.memberCount,
      linkToRows('users', { createdAt: { before: period.before } }),
    ],
    [t('report.newMembers'), report.newMemberCount, linkToRows('users', { createdAt: period })],
    [t('report.players'), report.playerCount, linkToRows('seats', played)],
    [t('report.sessions'), report.gameSessionCount, linkToRows('gameSessions', inPeriod)],
    [t('report.completed'), report.completedCount, completed],
    [
      t('report.cancelled'),
      report.cancelledCount,
      linkToRows('gameSessions', { ...inPeriod, status: ['CANCELLED'] }),
    ],
    [
      t('report.fill'),
      t('report.fillValue', { taken, offered, percent }),
      linkToRows('seats', { ...inPeriod, status: ['COMPLETED'] }),
    ],
    [t('report.noShows'), report.noShowCount, linkToRows('seats', { ...inPeriod, isNoShow: true })],
  ];
  const classes = report.classes.map(({ name, count }): Figure => [
    name,
    count,
    linkToRows('seats', { ...played, className: { equals: name } }),
  ]);
  const dateOf = (day: string): string => formatDate(startOfDay(day), i18n.language);

  return (
    <>
      <TitledPanel title={t('report.span', { from: dateOf(from), until: dateOf(until) })}>
        <FigureTable figures={figures} />
      </TitledPanel>
      <TitledPanel title={t('report.classes')}>
        {classes.length > 0 ? (
          <FigureTable figures={classes} />
        ) : (
          <Hint>{t('report.noClasses')}</Hint>
        )}
      </TitledPanel>
    </>
  );
}

function FigureTable({ figures }: { figures: Figure[] }): ReactNode {
  const { i18n } = useTranslation();
  return (
    <Table size="small" sx={{ '& th, & td': { px: 1 } }}>
      <TableBody>
        {figures.map(([label, value, href]) => (
          <TableRow key={label}>
            <TableCell component="th" scope="row">
              {label}
            </TableCell>
            <TableCell align="right" sx={{ overflowWrap: 'normal' }}>
              <Link href={href} sx={{ display: 'block', py: 0.25 }}>
                {value.toLocaleString(localeOf(i18n.language))}
              </Link>
            </TableCell>
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
