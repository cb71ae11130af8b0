import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { SpreadRow } from '../../../ui/layout';
import { Panel } from '../../../ui/panel';

interface SettingsHeadingProps {
  title: string;
  lead?: ReactNode;
}

export function SettingsHeading({ title, lead }: SettingsHeadingProps): ReactNode {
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

type SettingsPanelProps = SettingsHeadingProps & { action?: ReactNode; children?: ReactNode };

export function SettingsPanel({ action, children, ...heading }: SettingsPanelProps): ReactNode {
  return (
    <Panel component="section" aria-label={heading.title}>
      <SpreadRow>
        <Box sx={{ flex: '1 1 260px' }}>
          <SettingsHeading {...heading} />
        </Box>
        {action}
      </SpreadRow>
      {children}
    </Panel>
  );
}
