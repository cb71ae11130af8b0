import Divider from '@mui/material/Divider';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fact, Facts } from '../../../ui/facts';
import { LinkedText } from '../../../ui/linked-text';
import { Panel } from '../../../ui/panel';
import { UserAvatar } from '../../../ui/user-avatar';
import { SessionTime } from '../session-time';
import type { SessionDetailFragment } from '../session.generated';

export function SessionFacts({ session }: { session: SessionDetailFragment }): ReactNode {
  const { t } = useTranslation('sessions');
  return (
    <Panel component="section" aria-label={t('detail.about')}>
      <Typography variant="subtitle1" sx={{ whiteSpace: 'pre-line' }}>
        <LinkedText text={session.description} />
      </Typography>
      <Divider />
      <Facts>
        <Fact label={t('detail.when')} wide>
          <SessionTime {...session} />
        </Fact>
        <Fact label={t('detail.gameMaster')}>
          {session.gameMaster && <UserAvatar user={session.gameMaster} size={24} />}{' '}
          <span>{session.gameMaster?.displayName ?? t('formerMember')}</span>
        </Fact>
        <Fact label={t('form.location')}>
          <LinkedText text={session.location} />
        </Fact>
        <Fact label={t('form.gameType')}>{t(`gameType.${session.gameType}`)}</Fact>
        <Fact label={t('form.diceSystem')}>{t(`dice.${session.diceSystem}`)}</Fact>
      </Facts>
    </Panel>
  );
}
