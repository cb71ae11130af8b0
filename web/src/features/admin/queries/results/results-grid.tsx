import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { deDE, enUS, esES, frFR } from '@mui/x-data-grid/locales';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { columnNamed, type ColumnName } from '../../../../../../rules/bulk-queries';
import { DEFAULT_LANGUAGE, languageOf } from '../../../../../../rules/languages';
import type { QueryState } from '../../../../../../rules/query-state';
import type { ChangeQuery } from '../builder/query-builder';
import { linkOfCell, type Row } from '../links';
import { useLabels } from '../use-labels';

const LOCALES = { en: enUS, es: esES, fr: frFR, de: deDE };
/** With these, every subject's default columns fit beside the sidebar on a laptop. */
const MIN_WIDTHS = { id: 330, text: 130, instant: 175, localTime: 175, number: 115, boolean: 115 };
const ENUM_WIDTH = 110;

/** The link fills its cell, so that a one-digit count is easy to hit. */
const CELL_LINK = { display: 'block', overflow: 'hidden', textOverflow: 'ellipsis' };

interface ResultsGridProps {
  query: QueryState;
  change: ChangeQuery;
  rows: Row[];
  loading: boolean;
  /** Omit this if no action applies to selected rows. */
  selection?: { ids: string[]; set: (ids: string[]) => void };
}

export function ResultsGrid({
  query,
  change,
  rows,
  loading,
  selection,
}: ResultsGridProps): ReactNode {
  const { t, i18n } = useTranslation('queries');
  const labels = useLabels();
  const { localeText } =
    LOCALES[languageOf(i18n.language) ?? DEFAULT_LANGUAGE].components.MuiDataGrid.defaultProps;

  const columns = query.columns.map((name): GridColDef<Row> => {
    const { kind } = columnNamed(query.subject, name);
    const minWidth = typeof kind === 'string' ? MIN_WIDTHS[kind] : ENUM_WIDTH;
    return {
      field: name,
      headerName: labels.columnLabel(name),
      type: kind === 'number' ? 'number' : 'string',
      minWidth,
      flex: kind === 'text' ? 3 : 1,
      valueFormatter: (value) => labels.valueLabel(name, kind, value),
      renderCell({ row, formattedValue, tabIndex }) {
        const href = linkOfCell(query.subject, name, row);
        const text = String(formattedValue);
        return href ? (
          <Link href={href} tabIndex={tabIndex} title={text} sx={CELL_LINK}>
            {text}
          </Link>
        ) : (
          <span title={text}>{text}</span>
        );
      },
    };
  });
  const sort = query.direction === 'ASC' ? 'asc' : 'desc';

  return (
    <Box
      sx={{
        display: 'flex',
        flexDirection: 'column',
        maxHeight: 'min(640px, 80vh)',
        minHeight: 180,
      }}
    >
      <DataGrid
        aria-label={t('results')}
        rows={rows}
        columns={columns}
        loading={loading}
        localeText={{ ...localeText, noRowsLabel: t('noMatches') }}
        density="compact"
        columnHeaderHeight={72}
        sx={{
          '& .MuiDataGrid-columnHeaderTitle': {
            whiteSpace: 'normal',
            overflowWrap: 'normal',
            lineHeight: 1.2,
          },
        }}
        hideFooter
        disableColumnMenu
        sortingMode="server"
        sortingOrder={['asc', 'desc']}
        sortModel={query.columns.includes(query.orderBy) ? [{ field: query.orderBy, sort }] : []}
        onSortModelChange={([order]) => {
          if (order)
            change(() => ({
              orderBy: order.field as ColumnName,
              direction: order.sort === 'desc' ? 'DESC' : 'ASC',
            }));
        }}
        checkboxSelection={Boolean(selection)}
        disableRowSelectionOnClick
        disableRowSelectionExcludeModel
        keepNonExistentRowsSelected
        rowSelectionModel={{ type: 'include', ids: new Set(selection?.ids) }}
        onRowSelectionModelChange={({ ids }) => selection?.set([...ids].map(String))}
      />
    </Box>
  );
}
