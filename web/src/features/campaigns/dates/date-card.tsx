import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isFinished } from '../../../../../rules/game-sessions';
import { urls } from '../../../lib/navigation/urls';
import { useNow } from '../../../lib/time/use-now';
import { ClassEmblem, Emblem } from '../../../ui/game/emblem';
import { classEmblem } from '../../../ui/game/emblem-names';
import { SessionTime } from '../../../ui/game/session-time';
import { Row } from '../../../ui/layout/layout';
import { LinkedText } from '../../../ui/layout/linked-text';
import { Panel } from '../../../ui/layout/panel';
import type { CampaignProps } from '../campaign-props';
import { useShareDateMutation, type CampaignDateFragment } from '../campaigns.generated';
import { InOrOut } from './in-or-out';

const CLOSE_MS = 2 * 3_600_000;

interface DateCardProps extends CampaignProps {
  session: CampaignDateFragment;
  isNext?: boolean;
}

/** Shows one date of a campaign: who is in and the viewer's answer, or afterwards its recap. */
export function DateCard({ session, isNext = false, ...props }: DateCardProps): ReactNode {
  const { t } = useTranslation(['campaigns', 'sessions']);
  const { campaign, actions } = props;
  const [share] = useShareDateMutation({ variables: { id: session.id } });
  const now = useNow();
  const { placeInCampaign: place, status } = session;
  const isOpen = !isFinished(status);
  const isClose = status === 'ACTIVE' || Date.parse(session.scheduledAt) - now < CLOSE_MS;
  const isAtTable = session.viewerIsGameMaster || session.viewerSeat !== null;
  const facts = [
    place && t('dates.place', { number: place.number, total: place.count }),
    (!isOpen || status === 'ACTIVE') && t(`sessions:status.${status}`),
  ];

  return (
    <Panel component="article" sx={{ gap: 1.25, borderColor: isNext ? 'primary.main' : undefined }}>
      <div>
        <Typography variant="body2" color="textSecondary">
          {facts.filter(Boolean).join(' · ')}
        </Typography>
        <Typography variant="h3" component={isNext ? 'h2' : 'h3'}>
          <SessionTime {...session} />
        </Typography>
        <Link href={urls.session(session.id)}>{session.title}</Link>
      </div>
      {isOpen && <WhoIsIn campaign={campaign} session={session} />}
      {session.recap && (
        <Typography sx={{ whiteSpace: 'pre-wrap' }}>
          <LinkedText text={session.recap} />
        </Typography>
      )}
      {session.isShared === false && (
        <Typography variant="body2" color="warning">
          {t('sessions:campaign.notShared')}
        </Typography>
      )}
      <Row sx={{ '&:empty': { display: 'none' } }}>
        {isOpen && isAtTable && isClose && (
          <Button variant="contained" href={urls.table(session.id)}>
            {t('dates.openTable')}
          </Button>
        )}
        {isOpen && !session.viewerIsGameMaster && <InOrOut {...props} session={session} />}
        {session.isShared === false && (
          <Button
            size="small"
            variant="outlined"
            disabled={actions.pending}
            onClick={() => void actions.change(share)}
          >
            {t('sessions:campaign.share')}
          </Button>
        )}
      </Row>
    </Panel>
  );
}

function WhoIsIn({
  campaign,
  session: { seats, heldFor, maxPlayers },
}: Pick<DateCardProps, 'campaign' | 'session'>): ReactNode {
  const { t } = useTranslation('campaigns');
  const party = campaign.seating === 'FIXED_PARTY' ? campaign.members : [];
  const out = party.flatMap(({ user, character }) =>
    character && !seats.some(({ player }) => player?.id === user.id) ? character : [],
  );
  const count = seats.length + heldFor.length;
  const lines = [
    party.length > 0 && count + out.length > 0 && count + out.length <= maxPlayers
      ? t('dates.areIn', { count, total: count + out.length })
      : t('dates.seatsTaken', { taken: count, max: maxPlayers }),
    [...seats.map((seat) => seat.characterName), ...heldFor.map((user) => user.displayName)].join(
      ', ',
    ),
    out.length > 0 && t('dates.out', { names: out.map(({ name }) => name).join(', ') }),
  ];
  return (
    <Row sx={{ gap: 0.5 }}>
      {seats.map(({ id, characterEmblem }) => (
        <ClassEmblem key={id} name={characterEmblem} size={32} />
      ))}
      {out.map(({ id, emblem }) => (
        <Emblem key={id} name={classEmblem(emblem)} size={32} color="action.disabled" />
      ))}
      <Typography variant="body2" color="textSecondary" sx={{ ml: 0.5 }}>
        {lines.filter(Boolean).join(' · ')}
      </Typography>
    </Row>
  );
}
