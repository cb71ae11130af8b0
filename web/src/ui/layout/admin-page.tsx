import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { PageTitle } from './page-title';

interface AdminPageProps {
  title: string;
  lead?: string;
  children: ReactNode;
}

export function AdminPage({ title, lead, children }: AdminPageProps): ReactNode {
  return (
    <Stack spacing={2.5} sx={{ minWidth: 0, pb: 4 }}>
      <PageTitle title={title} />
      <div>
        <Typography variant="h1">{title}</Typography>
        {lead && (
          <Typography color="textSecondary" sx={{ mt: 0.5, maxWidth: '75ch' }}>
            {lead}
          </Typography>
        )}
      </div>
      {children}
    </Stack>
  );
}
