import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface ShowMoreProps {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  loading: boolean;
  fetchMore: (options: { variables: { after: string | null } }) => Promise<unknown>;
}

/** Renders a button that loads a list's next page, if there is one. */
export function ShowMore({ pageInfo, loading, fetchMore }: ShowMoreProps): ReactNode {
  const { t } = useTranslation();
  const [hasFailed, setFailed] = useState(false);
  if (!pageInfo.hasNextPage) return null;

  function showMore(): void {
    setFailed(false);
    fetchMore({ variables: { after: pageInfo.endCursor } }).catch(() => setFailed(true));
  }

  return (
    <>
      {hasFailed && (
        <Typography role="alert" color="error" align="center">
          {t('failure.loadHint')}
        </Typography>
      )}
      <Button variant="outlined" disabled={loading} onClick={showMore} sx={{ alignSelf: 'center' }}>
        {t('actions.showMore')}
      </Button>
    </>
  );
}
