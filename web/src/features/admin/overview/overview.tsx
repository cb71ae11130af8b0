import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { localeOf } from '../../../lib/i18n/locale';
import { urls } from '../../../lib/navigation/urls';
import { formatShortDate } from '../../../lib/time/dates';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { Emblem } from '../../../ui/game/emblem';
import type { EmblemName } from '../../../ui/game/emblem-names';
import { RoleBadge } from '../../../ui/game/role-badge';
import { StatusBadges } from '../../../ui/game/status-badges';
import { CardGrid } from '../../../ui/layout/layout';
import { Hint } from '../../../ui/layout/master-detail';
import { Panel } from '../../../ui/layout/panel';
import { RuledItem, RuledList } from '../../../ui/layout/ruled-list';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import { CARD_LINK, LINKED_CARD } from '../../../ui/theme/global-styles';
import { linkToRows } from '../queries/links';
import { useAdminOverviewQuery } from './overview.generated';
import { Questions } from './questions';
import { WeeklyChart } from './weekly-chart';

export function Overview(): ReactNode {
  const { t, i18n } = useTranslation('admin');
  const query = useAdminOverviewQuery({ fetchPolicy: 'no-cache' });
  const overview = query.data?.adminOverview;
  if (!overview) return <QueryPlaceholder query={query} label={t('loading')} />;

  const { recentUsers, recentGameSessions } = overview;
  const dateOf = (instant: string | null): string =>
    instant ? formatShortDate(instant, i18n.language) : t('notAvailable');
  return (
    <>
      <CardGrid min={200} fit>
        <StatCard
          emblem="tabletop-players"
          label={t('overview.users')}
          value={overview.userCount}
          href={linkToRows('users', {})}
        />
        <StatCard
          emblem="dice-eight-faces-eight"
          label={t('overview.sessions')}
          value={overview.gameSessionCount}
          href={linkToRows('gameSessions', {})}
          note={t('overview.active', { count: overview.activeGameSessionCount })}
        />
        <StatCard
          emblem="quill-ink"
          label={t('overview.characters')}
          value={overview.characterCount}
          href={linkToRows('characters', {})}
        />
      </CardGrid>
      <Questions />
      <TitledPanel title={t('overview.byWeek')}>
        <WeeklyChart weeks={overview.weeks} />
      </TitledPanel>
      <CardGrid min={340} fit>
        <TitledPanel title={t('overview.recentUsers')}>
          {recentUsers.length === 0 && <Hint>{t('overview.noUsers')}</Hint>}
          <RuledList>
            {recentUsers.map(({ id, displayName, role, createdAt }) => (
              <RuledItem
                key={id}
                title={<Link href={urls.admin.member(id)}>{displayName}</Link>}
                detail={t('overview.joined', { date: dateOf(createdAt) })}
              >
                <RoleBadge role={role} />
              </RuledItem>
            ))}
          </RuledList>
        </TitledPanel>
        <TitledPanel title={t('overview.recentGames')}>
          {recentGameSessions.length === 0 && <Hint>{t('overview.noGames')}</Hint>}
          <RuledList>
            {recentGameSessions.map(({ id, title, status, isPublic, createdAt }) => (
              <RuledItem
                key={id}
                title={<Link href={urls.session(id)}>{title}</Link>}
                detail={t('games.created', { time: dateOf(createdAt) })}
              >
                <StatusBadges status={status} isPublic={isPublic} />
              </RuledItem>
            ))}
          </RuledList>
        </TitledPanel>
      </CardGrid>
    </>
  );
}

interface StatCardProps {
  emblem: EmblemName;
  label: string;
  value: number;
  href: string;
  note?: string;
}

function StatCard({ emblem, label, value, href, note }: StatCardProps): ReactNode {
  const { i18n } = useTranslation();
  return (
    <Panel
      role="group"
      aria-label={label}
      sx={{ ...LINKED_CARD, flexDirection: 'row', alignItems: 'center' }}
    >
      <Emblem name={emblem} size={48} />
      <div>
        <Typography variant="overline" color="textSecondary">
          {label}
        </Typography>
        <Typography variant="h2" component="p">
          <Link href={href} sx={CARD_LINK}>
            {value.toLocaleString(localeOf(i18n.language))}
          </Link>
        </Typography>
        {note && (
          <Typography variant="body2" color="success" sx={{ fontWeight: 700 }}>
            {note}
          </Typography>
        )}
      </div>
    </Panel>
  );
}
