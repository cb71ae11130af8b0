import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fact, Facts } from '../../../ui/layout/facts';
import { LinkedText } from '../../../ui/layout/linked-text';
import type { ProfileFragment } from './profile.generated';

export function ProfileFacts({ profile }: { profile: ProfileFragment }): ReactNode {
  const { t } = useTranslation('profile');
  const preference = profile.gmPreference ?? 'BOTH';
  return (
    <Facts>
      <Fact label={t('email')} wide>
        {profile.email}
      </Fact>
      <Fact label={t('bio')} wide>
        {profile.bio ? <LinkedText text={profile.bio} /> : t('noBio')}
      </Fact>
      <Fact label={t('location')}>{profile.location ?? t('notSpecified')}</Fact>
      <Fact label={t('favoriteGames')}>{profile.favoriteGames ?? t('notSpecified')}</Fact>
      <Fact label={t('playsAs')}>
        {t(preference === 'BOTH' ? 'playsBoth' : `preference.${preference}`)}
      </Fact>
    </Facts>
  );
}
