import Box from '@mui/material/Box';
import ListItemButton from '@mui/material/ListItemButton';
import Typography from '@mui/material/Typography';
import { useEffect, useRef, type ReactNode } from 'react';
import { Panel } from './panel';

interface MasterDetailProps {
  /** These controls stay above the list while it scrolls. */
  tools: ReactNode;
  list: ReactNode;
  detailLabel: string;
  /** When this changes, the detail is scrolled into view and focused. */
  shown: string | null;
  /** The list has this width when there is room for two columns. */
  listWidth: number;
  children: ReactNode;
}

export function MasterDetail({
  tools,
  list,
  detailLabel,
  shown,
  listWidth,
  children,
}: MasterDetailProps): ReactNode {
  const detail = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!shown || !detail.current) return;
    detail.current.focus({ preventScroll: true });
    const { top } = detail.current.getBoundingClientRect();
    if (top < 0 || top > window.innerHeight / 2) detail.current.scrollIntoView();
  }, [shown]);

  const gridTemplateColumns = { xs: 'minmax(0, 1fr)', lg: `${listWidth}px minmax(0, 1fr)` };
  return (
    <Box sx={{ display: 'grid', gap: 2.5, alignItems: 'start', gridTemplateColumns }}>
      <Panel sx={{ '&&': { p: 1.5, pt: 2 }, gap: 1.5 }}>
        {tools}
        {/* The list is focusable, so that a keyboard can scroll it while its rows are disabled. */}
        <Box
          tabIndex={0}
          sx={{
            display: 'flex',
            flexDirection: 'column',
            '& > *': { flexShrink: 0 },
            overflowY: 'auto',
            maxHeight: { xs: 'min(600px, 55vh)', lg: 600 },
          }}
        >
          {list}
        </Box>
      </Panel>
      <Panel ref={detail} component="section" aria-label={detailLabel} tabIndex={-1}>
        {children}
      </Panel>
    </Box>
  );
}

interface ListRowProps {
  picture?: ReactNode;
  title: string;
  detail: ReactNode;
  badge?: ReactNode;
  isSelected: boolean;
  disabled?: boolean;
  onSelect: () => void;
}

export function ListRow({
  picture,
  title,
  detail,
  badge,
  isSelected,
  disabled,
  onSelect,
}: ListRowProps): ReactNode {
  return (
    <ListItemButton
      component="button"
      aria-current={isSelected}
      disabled={disabled}
      onClick={onSelect}
      sx={{
        gap: 1.25,
        px: 1,
        font: 'inherit',
        borderRadius: 1,
        '&.Mui-focusVisible': { outlineOffset: -3 },
        '&[aria-current=true]': { bgcolor: 'background.default', color: 'primary.main' },
      }}
    >
      {picture}
      <Box component="span" sx={{ flex: 1, minWidth: 0 }}>
        <strong>{title}</strong>{' '}
        <Typography
          component="span"
          variant="body2"
          color="textSecondary"
          sx={{ display: 'block' }}
        >
          {detail}
        </Typography>
      </Box>
      {badge}
    </ListItemButton>
  );
}

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return (
    <Typography color="textSecondary" align="center" sx={{ py: 4 }}>
      {children}
    </Typography>
  );
}
