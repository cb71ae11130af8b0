import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { columnNamed } from '../../../../../rules/bulk-queries';
import { urls } from '../../../lib/navigation/urls';
import { EmptyState } from '../../../ui/feedback/empty-state';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { SuccessAlert } from '../../../ui/feedback/success-alert';
import { AdminPage } from '../../../ui/layout/admin-page';
import { Fact, Facts } from '../../../ui/layout/facts';
import { Hint } from '../../../ui/layout/master-detail';
import { Panel } from '../../../ui/layout/panel';
import { RuledItem, RuledList } from '../../../ui/layout/ruled-list';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import { MessageButton } from '../messages/message-button';
import { linkOfCell, type Row } from '../queries/links';
import { useLabels } from '../queries/use-labels';
import { UserDetail } from '../users/user-detail';
import { CorrectionDialog } from './correction-dialog';
import { MemberSeats } from './member-seats';
import {
  useMemberQuery,
  type MemberCharacterFragment,
  type MemberSeatFragment,
} from './members.generated';
import { SeatDialog } from './seat-dialog';

const TOTALS = [
  'attendedCount',
  'noShowCount',
  'seatCount',
  'hostedCount',
  'cancelledCount',
  'lastCameAt',
] as const;

/** `auditLog` is mounted afresh after each change, so that it shows that change. */
export function Member({ id, auditLog }: { id: string; auditLog: ReactNode }): ReactNode {
  const { t } = useTranslation(['club', 'admin', 'queries', 'sessions', 'profile', 'errors']);
  const query = useMemberQuery({
    variables: { id },
    fetchPolicy: 'network-only',
    nextFetchPolicy: 'cache-first',
  });
  const [seating, setSeating] = useState<{ from?: MemberSeatFragment } | null>(null);
  const [correcting, setCorrecting] = useState<MemberCharacterFragment | null>(null);
  const [changeCount, setChangeCount] = useState(0);

  const { user, totals, upcoming, past } = query.data ?? {};
  if (!user || !upcoming || !past) {
    return (
      <AdminPage title={t('member.title')}>
        {query.data ? (
          <EmptyState emblem="floating-ghost" title={t('errors:accountGone')} text="">
            <Button variant="outlined" href={urls.admin.users}>
              {t('admin:sidebar.users')}
            </Button>
          </EmptyState>
        ) : (
          <QueryPlaceholder query={query} />
        )}
      </AdminPage>
    );
  }
  const characters = user.characters?.nodes ?? [];

  function showChange(): void {
    setChangeCount(changeCount + 1);
    query.refetch().catch(() => undefined);
  }

  return (
    <AdminPage title={user.displayName} lead={user.email ?? undefined}>
      <TitledPanel
        title={t('member.attendance')}
        action={<MessageButton subject="users" filter={{ id: [id] }} label={t('member.message')} />}
      >
        {totals?.nodes.map((row) => (
          <Totals key={row.id} row={row} />
        ))}
      </TitledPanel>
      <SuccessAlert>
        {changeCount > 0 && !seating && !correcting && t('member.changed')}
      </SuccessAlert>
      <TitledPanel title={t('member.characters')}>
        {characters.length === 0 && <Hint>{t('member.noCharacters')}</Hint>}
        <RuledList>
          {characters.map((character) => (
            <RuledItem
              key={character.id}
              title={<Link href={urls.character(character.id)}>{character.name}</Link>}
              detail={t('member.characterLine', {
                className: character.className,
                level: character.level,
              })}
            >
              <Button size="small" variant="outlined" onClick={() => setCorrecting(character)}>
                {t('correct.confirm')}
              </Button>
            </RuledItem>
          ))}
        </RuledList>
      </TitledPanel>
      <TitledPanel
        title={t('member.upcoming')}
        action={
          <Button
            size="small"
            variant="outlined"
            disabled={characters.length === 0}
            onClick={() => setSeating({})}
          >
            {t('seat.title')}
          </Button>
        }
      >
        <MemberSeats memberId={id} seats={upcoming} onMove={(from) => setSeating({ from })} />
      </TitledPanel>
      <TitledPanel title={t('member.past')}>
        <MemberSeats memberId={id} seats={past} />
      </TitledPanel>
      <Panel>
        <UserDetail user={user} />
      </Panel>
      <TitledPanel
        key={[changeCount, user.role, user.suspendedAt].join()}
        title={t('admin:sidebar.audit')}
      >
        {auditLog}
      </TitledPanel>
      {seating && (
        <SeatDialog
          characters={characters}
          from={seating.from}
          seats={upcoming.nodes}
          onDone={showChange}
          onClose={() => setSeating(null)}
        />
      )}
      {correcting && (
        <CorrectionDialog
          character={correcting}
          onDone={showChange}
          onClose={() => setCorrecting(null)}
        />
      )}
    </AdminPage>
  );
}

function Totals({ row }: { row: Row }): ReactNode {
  const { t } = useTranslation('club');
  const labels = useLabels();
  return (
    <Facts>
      {TOTALS.map((name) => {
        const text =
          labels.valueLabel(name, columnNamed('users', name).kind, row[name]) || t('member.never');
        const href = linkOfCell('users', name, row);
        return (
          <Fact key={name} label={labels.columnLabel(name)}>
            {href ? (
              <Link href={href} sx={{ display: 'block' }}>
                {text}
              </Link>
            ) : (
              text
            )}
          </Fact>
        );
      })}
    </Facts>
  );
}
