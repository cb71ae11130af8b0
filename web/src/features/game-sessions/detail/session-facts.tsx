import Button from '@mui/material/Button';
import Divider from '@mui/material/Divider';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FIRST_LEVEL, MAX_LEVEL } from '../../../../../rules/sheet/levels';
import { formatDuration } from '../../../lib/time/dates';
import { SessionTime } from '../../../ui/game/session-time';
import { UserAvatar } from '../../../ui/game/user-avatar';
import { Fact, Facts } from '../../../ui/layout/facts';
import { LinkedText } from '../../../ui/layout/linked-text';
import { Panel } from '../../../ui/layout/panel';
import { ClockChangeNote } from '../series/clock-change-note';
import type { SessionDetailFragment } from '../session.generated';

export function SessionFacts({ session }: { session: SessionDetailFragment }): ReactNode {
  const { t, i18n } = useTranslation('sessions');
  const { minLevel, maxLevel } = session;
  const starts = (session.series?.sessions ?? [session])
    .filter(({ timeZone }) => timeZone === session.timeZone)
    .map(({ scheduledAt }) => scheduledAt);
  return (
    <Panel component="section" aria-label={t('detail.about')}>
      {session.description && (
        <>
          <Typography variant="subtitle1" sx={{ whiteSpace: 'pre-line' }}>
            <LinkedText text={session.description} />
          </Typography>
          <Divider />
        </>
      )}
      <Facts>
        <Fact label={t('detail.when')} wide>
          <SessionTime {...session} />
        </Fact>
        <Fact label={t('form.duration')}>
          {formatDuration(session.durationMinutes, i18n.language)}
        </Fact>
        <Fact label={t('detail.gameMaster')}>
          {session.gameMaster && <UserAvatar user={session.gameMaster} size={24} />}{' '}
          <span>{session.gameMaster?.displayName ?? t('formerMember')}</span>
        </Fact>
        {session.location && (
          <Fact label={t('form.location')}>
            <LinkedText text={session.location} />
          </Fact>
        )}
        {session.directions && (
          <Fact label={t('form.directions')} wide>
            <LinkedText text={session.directions} />
            <Typography
              component="span"
              variant="body2"
              color="textSecondary"
              sx={{ display: 'block' }}
            >
              {t('detail.directionsNote')}
            </Typography>
          </Fact>
        )}
        <Fact label={t('form.gameType')}>{t(`gameType.${session.gameType}`)}</Fact>
        <Fact label={t('form.diceSystem')}>{t(`dice.${session.diceSystem}`)}</Fact>
        {(minLevel > FIRST_LEVEL || maxLevel < MAX_LEVEL) && (
          <Fact label={t('detail.levels')}>
            {t('detail.levelRange', { min: minLevel, max: maxLevel })}
          </Fact>
        )}
        {session.contentNotes && (
          <Fact label={t('form.contentNotes')} wide>
            <LinkedText text={session.contentNotes} />
          </Fact>
        )}
      </Facts>
      <ClockChangeNote starts={starts} from={session.scheduledAt} timeZone={session.timeZone} />
      <Button
        size="small"
        variant="outlined"
        href={session.calendarUrl}
        sx={{ alignSelf: 'start' }}
      >
        {t('detail.addToCalendar')}
      </Button>
    </Panel>
  );
}
