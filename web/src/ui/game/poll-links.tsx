import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../lib/navigation/urls';
import { SpreadRow } from '../layout/layout';
import { Panel } from '../layout/panel';

interface LinkedPoll {
  id: string;
  title: string;
  isOpen: boolean;
  viewerHasAnswered: boolean;
  viewerCanBook: boolean;
}

/** Links to polls, and calls for an answer where the viewer still owes one. */
export function PollLinks({ polls }: { polls: readonly LinkedPoll[] }): ReactNode {
  const { t } = useTranslation('sessions');
  return (
    <Stack spacing={1}>
      {polls.map(({ id, title, isOpen, viewerHasAnswered, viewerCanBook }) => {
        const isOwed = isOpen && !viewerHasAnswered && !viewerCanBook;
        return (
          <Panel key={id} sx={{ py: { xs: 1.5, sm: 1.5 } }}>
            <SpreadRow>
              <Typography>{t('poll.question', { title })}</Typography>
              <Button variant={isOwed ? 'contained' : 'outlined'} href={urls.poll(id)}>
                {t(isOwed ? 'poll.answer' : 'poll.seeAnswers')}
              </Button>
            </SpreadRow>
          </Panel>
        );
      })}
    </Stack>
  );
}
