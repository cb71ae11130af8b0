import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LiveList } from '../../../lib/live/use-live-list';
import { useSignedInViewer } from '../../../lib/viewer/use-viewer';
import { ShowMore } from '../../../ui/layout/show-more';
import type { TableProps } from '../table-props';
import type { FeedPageFragment, TableEntryFragment } from '../table.generated';
import { FeedEntry } from './feed-entry';

interface FeedProps extends TableProps {
  page: FeedPageFragment;
  fetchEarlier: LiveList<TableEntryFragment>['fetchEarlier'];
}

/** The column is reversed, so that it starts at the latest entry and stays there as more arrive. */
const SCROLLER = {
  flex: 1,
  display: 'flex',
  flexDirection: 'column-reverse',
  gap: 1.5,
  p: 1.5,
  overflowY: 'auto',
};

const JUMP = { position: 'sticky', bottom: 0, zIndex: 1, alignSelf: 'center', flexShrink: 0 };
const NEAR_THE_END_PX = 80;

export function Feed({ table, page, fetchEarlier }: FeedProps): ReactNode {
  const { t } = useTranslation('table');
  const { nodes, pageInfo } = page;
  const ownLatest = nodes.find(
    (entry) =>
      (entry.__typename === 'Roll' && entry.isViewersOwn) ||
      (entry.__typename === 'Outcome' && entry.viewerCanReroll),
  );
  const viewer = useSignedInViewer();
  const scroller = useRef<HTMLDivElement>(null);
  const [latest] = nodes;
  // While the viewer reads further up, this is the entry that was latest when they scrolled away.
  const [leftAtId, setLeftAtId] = useState<string | null>(null);
  const isOwnSpeech = latest?.__typename === 'Message' && latest.author?.id === viewer.id;
  const ownNewsId = (isOwnSpeech || latest === ownLatest) && latest?.id;
  useEffect(() => {
    if (ownNewsId) scroller.current?.scrollTo({ top: 0 });
  }, [ownNewsId]);

  function noteScroll(): void {
    const isAway = (scroller.current?.scrollTop ?? 0) < -NEAR_THE_END_PX;
    setLeftAtId(isAway ? (leftAtId ?? latest?.id ?? null) : null);
  }

  return (
    <Box ref={scroller} tabIndex={0} onScroll={noteScroll} sx={SCROLLER}>
      {leftAtId && leftAtId !== latest?.id && (
        <Button
          variant="contained"
          size="small"
          onClick={() => scroller.current?.scrollTo({ top: 0 })}
          sx={JUMP}
        >
          {t('feed.jump')}
        </Button>
      )}
      <Stack role="log" aria-label={t('feed.title')} spacing={1.25}>
        {nodes.toReversed().map((entry) => (
          <FeedEntry
            key={entry.id}
            table={table}
            entry={entry}
            offersReroll={entry === ownLatest}
          />
        ))}
      </Stack>
      {nodes.length === 0 && <Typography color="textSecondary">{t('feed.empty')}</Typography>}
      <ShowMore pageInfo={pageInfo} loading={false} fetchMore={fetchEarlier} />
    </Box>
  );
}
