import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import Link from '@mui/material/Link';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../lib/navigation/urls';
import { SHORT_DATE_AND_TIME } from '../../../lib/time/dates';
import { useViewerClock } from '../../../lib/time/use-viewer-clock';
import { Hint } from '../../../ui/layout/master-detail';
import { RuledItem, RuledList } from '../../../ui/layout/ruled-list';
import { linkToRows } from '../queries/links';
import type { MemberSeatFragment } from './members.generated';

interface MemberSeatsProps {
  memberId: string;
  seats: { totalCount: number; nodes: MemberSeatFragment[] };
  /** Without this, each seat shows how it ended. */
  onMove?: (seat: MemberSeatFragment) => void;
}

export function MemberSeats({ memberId, seats, onMove }: MemberSeatsProps): ReactNode {
  const { t } = useTranslation('club');
  const clock = useViewerClock();
  if (seats.totalCount === 0) return <Hint>{t('member.noSeats')}</Hint>;
  return (
    <>
      <RuledList>
        {seats.nodes.map((seat) => (
          <RuledItem
            key={seat.id}
            title={<Link href={urls.session(seat.gameSessionId)}>{seat.sessionTitle}</Link>}
            detail={`${clock.format(seat.scheduledAt, SHORT_DATE_AND_TIME)} · ${seat.characterName}`}
          >
            {onMove ? (
              <Button size="small" variant="outlined" onClick={() => onMove(seat)}>
                {t('seat.move')}
              </Button>
            ) : (
              <Outcome seat={seat} />
            )}
          </RuledItem>
        ))}
      </RuledList>
      {seats.totalCount > seats.nodes.length && (
        <Link href={linkToRows('seats', { playerId: [memberId] })}>{t('member.allSeats')}</Link>
      )}
    </>
  );
}

function Outcome({ seat }: { seat: MemberSeatFragment }): ReactNode {
  const { t } = useTranslation(['club', 'sessions']);
  if (seat.isNoShow) return <Chip color="error" label={t('member.noShow')} />;
  if (seat.hasPlayed) return <Chip color="success" label={t('member.played')} />;
  return <Chip label={t(`sessions:status.${seat.status}`)} />;
}
