import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { SpreadRow } from './layout';
import { Panel } from './panel';

interface PanelHeadingProps {
  title: string;
  lead?: ReactNode;
}

export function PanelHeading({ title, lead }: PanelHeadingProps): ReactNode {
  return (
    <div>
      <Typography variant="h3" component="h2">
        {title}
      </Typography>
      {lead && (
        <Typography component="div" color="textSecondary" sx={{ mt: 0.5 }}>
          {lead}
        </Typography>
      )}
    </div>
  );
}

type TitledPanelProps = PanelHeadingProps & { action?: ReactNode; children?: ReactNode };

export function TitledPanel({ action, children, ...heading }: TitledPanelProps): ReactNode {
  return (
    <Panel component="section" aria-label={heading.title}>
      <SpreadRow>
        <Box sx={{ flex: '1 1 260px' }}>
          <PanelHeading {...heading} />
        </Box>
        {action}
      </SpreadRow>
      {children}
    </Panel>
  );
}
