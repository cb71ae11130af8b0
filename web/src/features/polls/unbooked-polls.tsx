import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { PollLinks } from '../../ui/game/poll-links';
import { useUnbookedPollsQuery } from './polls.generated';

/** Lists the polls that the viewer has a part in, and nothing if there are none. */
export function UnbookedPolls(): ReactNode {
  const { data } = useUnbookedPollsQuery({ fetchPolicy: 'cache-and-network' });
  const polls = data?.unbookedPolls ?? [];
  if (polls.length === 0) return null;
  return (
    <Box sx={{ mt: 2 }}>
      <PollLinks polls={polls} />
    </Box>
  );
}
