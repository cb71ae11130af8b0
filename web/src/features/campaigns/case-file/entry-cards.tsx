import Avatar from '@mui/material/Avatar';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { EntryKind } from '../../../../../rules/case-file';
import { preview } from '../../../lib/graphemes';
import { urls } from '../../../lib/navigation/urls';
import { Emblem } from '../../../ui/game/emblem';
import type { EmblemName } from '../../../ui/game/emblem-names';
import { CardGrid } from '../../../ui/layout/layout';
import { Panel } from '../../../ui/layout/panel';
import { CARD_LINK, LINKED_CARD } from '../../../ui/theme/global-styles';
import type { EntryCardFragment } from '../campaigns.generated';
import { EntryWords } from './entry-text';

const EMBLEMS: Record<EntryKind, EmblemName> = {
  PERSON: 'tabletop-players',
  PLACE: 'treasure-map',
  CLUE: 'third-eye',
  CREATURE: 'floating-ghost',
  DEBT: 'knapsack',
  HANDOUT: 'scroll-unfurled',
  NOTE: 'quill-ink',
};

/** A card shows three lines, so it need not parse a whole long text. */
const PREVIEW_LENGTH = 300;

const THREE_LINES = {
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 3,
  overflow: 'hidden',
};

export function EntryCards({
  campaignId,
  entries,
}: {
  campaignId: string;
  entries: readonly EntryCardFragment[];
}): ReactNode {
  const { t } = useTranslation('campaigns');
  return (
    <CardGrid min={280} gap={1.5}>
      {entries.map(({ id, kind, title, body, isHidden, pictureUrl }) => (
        <Panel
          key={id}
          component="article"
          sx={{ flexDirection: 'row', p: { xs: 1.5, sm: 1.5 }, ...LINKED_CARD }}
        >
          {pictureUrl ? (
            <Avatar
              variant="rounded"
              src={pictureUrl}
              alt=""
              slotProps={{ img: { loading: 'lazy' } }}
              sx={{ width: 44, height: 44 }}
            />
          ) : (
            <Emblem name={EMBLEMS[kind]} size={44} />
          )}
          <Box sx={{ minWidth: 0 }}>
            <Typography variant="body2" color={isHidden ? 'warning' : 'textSecondary'}>
              {[t(`kind.${kind}`), isHidden && t('entry.hidden')].filter(Boolean).join(' · ')}
            </Typography>
            <Typography variant="h4" component="h3">
              <Link href={urls.caseEntry(campaignId, id)} sx={CARD_LINK}>
                {title}
              </Link>
            </Typography>
            <Typography variant="body2" color="textSecondary" sx={THREE_LINES}>
              <EntryWords text={preview(body, PREVIEW_LENGTH)} />
            </Typography>
          </Box>
        </Panel>
      ))}
    </CardGrid>
  );
}
