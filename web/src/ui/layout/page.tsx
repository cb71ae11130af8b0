import Container from '@mui/material/Container';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { PageTitle } from './page-title';

interface PageProps {
  title: string;
  /** This replaces the heading as the title of the browser's tab. */
  tabTitle?: string;
  lead?: string;
  /** This goes above the heading, and is usually a link back. */
  before?: ReactNode;
  action?: ReactNode;
  width?: 'sm' | 'md' | 'lg';
  children?: ReactNode;
}

export function Page({
  title,
  tabTitle = title,
  lead,
  before,
  action,
  width = 'lg',
  children,
}: PageProps): ReactNode {
  return (
    <Container maxWidth={width} sx={{ py: { xs: 3, md: 5 } }}>
      <PageTitle title={tabTitle} />
      <Stack spacing={3}>
        {before}
        <Stack
          direction="row"
          spacing={2}
          sx={{ flexWrap: 'wrap', alignItems: 'center', justifyContent: 'space-between' }}
        >
          <div>
            <Typography variant="h1">{title}</Typography>
            {lead && (
              <Typography
                variant="subtitle1"
                color="textSecondary"
                sx={{ mt: 1, maxWidth: '62ch' }}
              >
                {lead}
              </Typography>
            )}
          </div>
          {action}
        </Stack>
        {children}
      </Stack>
    </Container>
  );
}
