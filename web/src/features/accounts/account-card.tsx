import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { NightScene } from '../../ui/game/night-scene';
import { PageTitle } from '../../ui/layout/page-title';
import { Panel } from '../../ui/layout/panel';

interface AccountCardProps {
  title: string;
  lead?: string;
  children: ReactNode;
}

/** Lays out a small account page, such as login or password reset. */
export function AccountCard({ title, lead, children }: AccountCardProps): ReactNode {
  return (
    <Box sx={{ maxWidth: 492, mx: 'auto', px: 2, py: { xs: 1, sm: 4 } }}>
      <PageTitle title={title} />
      <NightScene
        sx={{
          height: { xs: 96, sm: 150 },
          borderRadius: '8px 8px 0 0',
          border: 1,
          borderBottom: 0,
          borderColor: 'divider',
        }}
      />
      <Panel sx={{ gap: 2.5, borderRadius: '0 0 8px 8px' }}>
        <div>
          <Typography variant="h2" component="h1">
            {title}
          </Typography>
          {lead && (
            <Typography color="textSecondary" sx={{ mt: 0.5 }}>
              {lead}
            </Typography>
          )}
        </div>
        {children}
      </Panel>
    </Box>
  );
}
