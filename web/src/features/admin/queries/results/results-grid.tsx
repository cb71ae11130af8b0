import Box from '@mui/material/Box';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { deDE, enUS, esES, frFR } from '@mui/x-data-grid/locales';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { columnsOf, type ColumnKind, type ColumnName } from '../../../../../../rules/bulk-queries';
import { DEFAULT_LANGUAGE, languageOf } from '../../../../../../rules/languages';
import type { ChangeQuery } from '../builder/query-builder';
import type { QueryState } from '../query-state';
import { useLabels } from '../use-labels';

const LOCALES = { en: enUS, es: esES, fr: frFR, de: deDE };
const MIN_WIDTHS = { id: 330, text: 180, instant: 200, localTime: 200, number: 130, boolean: 130 };

interface ResultsGridProps {
  query: QueryState;
  change: ChangeQuery;
  rows: { id: string }[];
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
  const kinds = new Map<ColumnName, ColumnKind>(columnsOf(query.subject));
  const { localeText } =
    LOCALES[languageOf(i18n.language) ?? DEFAULT_LANGUAGE].components.MuiDataGrid.defaultProps;

  const columns = query.columns.map((name): GridColDef => {
    const kind = kinds.get(name) ?? 'text';
    const minWidth = typeof kind === 'string' ? MIN_WIDTHS[kind] : 140;
    return {
      field: name,
      headerName: labels.columnLabel(name),
      type: kind === 'number' ? 'number' : 'string',
      minWidth,
      flex: minWidth,
      valueFormatter: (value) => labels.valueLabel(name, kind, value),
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
