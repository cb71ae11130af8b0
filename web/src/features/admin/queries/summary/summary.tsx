import Link from '@mui/material/Link';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableContainer from '@mui/material/TableContainer';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { QueryState } from '../../../../../../rules/query-state';
import { localeOf } from '../../../../lib/i18n/locale';
import { viewerTimeZone } from '../../../../lib/time/dates';
import { QueryPlaceholder } from '../../../../ui/feedback/query-placeholder';
import { SpreadRow } from '../../../../ui/layout/layout';
import { Hint } from '../../../../ui/layout/master-detail';
import { Panel } from '../../../../ui/layout/panel';
import { ExportButtons } from '../export-buttons';
import { linkToQuery } from '../links';
import { useLabels } from '../use-labels';
import { SummaryChart } from './summary-chart';
import { useKeyLabel } from './use-key-label';
import { useSummary, type Group } from './use-summary';

export function Summary({ query: asked }: { query: QueryState }): ReactNode {
  const { t } = useTranslation('queries');
  const query = { ...asked, timeZone: asked.timeZone ?? viewerTimeZone() };
  const summary = useSummary(query);
  const { groups } = summary;
  if (!groups || summary.error) return <QueryPlaceholder query={summary} />;
  const count = groups.reduce((sum, { rowCount }) => sum + rowCount, 0);

  return (
    <>
      <SpreadRow>
        <Typography variant="h3" component="h2" aria-live="polite">
          <Link href={linkToQuery({ ...query, groupBy: [] })} color="inherit">
            {t('count', { count })}
          </Link>
        </Typography>
        <ExportButtons query={query} />
      </SpreadRow>
      {groups.length === 0 ? (
        <Hint>{t('noMatches')}</Hint>
      ) : (
        <Panel>
          <SummaryChart query={query} groups={groups} />
          <TableContainer>
            <SummaryTable query={query} groups={groups} />
          </TableContainer>
          {query.count === 'people' && (
            <Typography variant="body2" color="textSecondary">
              {t('summary.peopleHint')}
            </Typography>
          )}
        </Panel>
      )}
    </>
  );
}

const TABLE = {
  '& th, & td': {
    px: { xs: 0.5, sm: 1 },
    fontSize: { xs: '0.8rem', sm: '0.95rem' },
    overflowWrap: 'normal',
    hyphens: 'auto',
  },
  '& a': { display: 'block', py: 0.5 },
};

function SummaryTable({ query, groups }: { query: QueryState; groups: Group[] }): ReactNode {
  const { t, i18n } = useTranslation('queries');
  const labels = useLabels();
  const keyLabel = useKeyLabel(query);
  const { subject, groupBy } = query;
  const countsPeople = query.count === 'people' && subject !== 'users';
  const countCell = (count: number, href: string): ReactNode => (
    <TableCell align="right">
      <Link href={href}>{count.toLocaleString(localeOf(i18n.language))}</Link>
    </TableCell>
  );

  return (
    <Table size="small" aria-label={t('summary.title')} sx={TABLE}>
      <TableHead>
        <TableRow>
          {groupBy.map((name) => (
            <TableCell key={name}>{labels.columnLabel(name)}</TableCell>
          ))}
          {countsPeople && <TableCell align="right">{t(`summary.people.${subject}`)}</TableCell>}
          <TableCell align="right">{t(`subject.${subject}`)}</TableCell>
        </TableRow>
      </TableHead>
      <TableBody>
        {groups.map(({ keys, value, rowCount, href }) => (
          <TableRow key={JSON.stringify(keys)} hover>
            {keys.map((key, index) => (
              <TableCell key={index} component="th" scope="row">
                {keyLabel(index, key)}
              </TableCell>
            ))}
            {countsPeople && countCell(value, href)}
            {countCell(rowCount, href)}
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
