import Alert from '@mui/material/Alert';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../lib/navigation/urls';
import { EmptyState } from '../../../ui/feedback/empty-state';
import { PollLinks } from '../../../ui/game/poll-links';
import { SpreadRow } from '../../../ui/layout/layout';
import { LinkedText } from '../../../ui/layout/linked-text';
import { Section } from '../../../ui/layout/section';
import { useOwnCharacter, type CampaignProps } from '../campaign-props';
import { EntryCards } from '../case-file/entry-cards';
import { AddDateButtons } from '../dates/add-date-buttons';
import { DateCard } from '../dates/date-card';
import { ChooseCharacterButton } from '../party/choose-character';

/** A campaign's first tab: its next date and who is in, the last recap, and what the party has learned. */
export function Overview(props: CampaignProps): ReactNode {
  const { t } = useTranslation('campaigns');
  const { campaign } = props;
  const { nextSession, previously, latestEntries, description, host } = campaign;
  const character = useOwnCharacter(campaign);
  const nextStep = campaign.members.length > 1 ? 'dates.noneForParty' : 'dates.noneForHost';
  const needsCharacter = campaign.viewerRole === 'MEMBER' && !character && !campaign.isEnded;

  return (
    <Stack spacing={3}>
      {needsCharacter && (
        <Alert severity="info" icon={false}>
          <SpreadRow>
            {t('character.needed')}
            <ChooseCharacterButton {...props} />
          </SpreadRow>
        </Alert>
      )}
      {nextSession && <DateCard {...props} session={nextSession} isNext />}
      <PollLinks polls={campaign.polls} />
      {!nextSession && campaign.polls.length === 0 && !campaign.isEnded && (
        <EmptyState
          emblem="old-lantern"
          title={t('dates.none')}
          text={t(campaign.viewerCanHost ? nextStep : 'dates.noneForMember')}
        >
          <AddDateButtons campaign={campaign} />
        </EmptyState>
      )}
      {previously && (
        <Section heading={t('previously')}>
          <Typography sx={{ whiteSpace: 'pre-wrap', maxWidth: '70ch' }}>
            <LinkedText text={previously.recap ?? ''} />
          </Typography>
          <Link href={urls.session(previously.id)}>{previously.title}</Link>
        </Section>
      )}
      {latestEntries.length > 0 && (
        <Section heading={t('caseFile.latest')}>
          <EntryCards campaignId={campaign.id} entries={latestEntries} />
        </Section>
      )}
      <Section heading={t('about')}>
        {description && (
          <Typography sx={{ whiteSpace: 'pre-wrap', maxWidth: '70ch' }}>
            <LinkedText text={description} />
          </Typography>
        )}
        <Typography color="textSecondary">
          {host && t('hostedBy', { name: host.displayName })} {t(`seatingHint.${campaign.seating}`)}
        </Typography>
      </Section>
    </Stack>
  );
}
