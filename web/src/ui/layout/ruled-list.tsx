import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { PLAIN_LIST } from '../theme/global-styles';
import { Row, SpreadRow } from './layout';

export function RuledList({ label, children }: { label?: string; children: ReactNode }): ReactNode {
  return (
    <Box component="ul" aria-label={label} sx={PLAIN_LIST}>
      {children}
    </Box>
  );
}

interface RuledItemProps {
  title: ReactNode;
  detail?: ReactNode;
  /** These badges or buttons go at the end of the row. */
  children?: ReactNode;
  /** This goes on its own line under the row. */
  below?: ReactNode;
}

export function RuledItem({ title, detail, children, below }: RuledItemProps): ReactNode {
  return (
    <SpreadRow component="li" sx={{ py: 1.25, rowGap: 0.5, borderTop: 1, borderColor: 'divider' }}>
      <Box sx={{ flex: '1 1 160px' }}>
        <strong>{title}</strong>
        <Typography variant="body2" color="textSecondary" sx={{ whiteSpace: 'pre-line' }}>
          {detail}
        </Typography>
      </Box>
      <Row sx={{ gap: 0.75 }}>{children}</Row>
      {below && <Box sx={{ width: '100%', mt: 1 }}>{below}</Box>}
    </SpreadRow>
  );
}
