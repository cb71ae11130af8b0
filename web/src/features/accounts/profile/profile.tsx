import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { SuccessAlert } from '../../../ui/feedback/success-alert';
import { Columns, SpreadRow } from '../../../ui/layout/layout';
import { Panel } from '../../../ui/layout/panel';
import { ProfileFacts } from './profile-facts';
import { ProfileForm } from './profile-form';
import { ProfileSidePanel } from './profile-side-panel';
import { useProfileQuery } from './profile.generated';

export function Profile(): ReactNode {
  const { t } = useTranslation('profile');
  const { data, error, refetch } = useProfileQuery({ fetchPolicy: 'cache-and-network' });
  const [mode, setMode] = useState<'viewing' | 'editing' | 'saved' | 'cancelled'>('viewing');
  const profile = data?.viewer;
  if (!profile)
    return (
      <QueryPlaceholder
        query={{ error, refetch }}
        failedTitle={t('loadFailed')}
        label={t('loading')}
      />
    );

  return (
    <Columns split="300px minmax(0, 1fr)">
      <ProfileSidePanel profile={profile} />
      <Panel>
        {mode === 'editing' ? (
          <ProfileForm
            profile={profile}
            onSaved={() => setMode('saved')}
            onCancel={() => setMode('cancelled')}
          />
        ) : (
          <>
            <SuccessAlert>{mode === 'saved' && t('saved')}</SuccessAlert>
            <SpreadRow>
              <Typography variant="h2">{profile.displayName}</Typography>
              <Button
                variant="outlined"
                autoFocus={mode !== 'viewing'}
                onClick={() => setMode('editing')}
              >
                {t('edit')}
              </Button>
            </SpreadRow>
            <ProfileFacts profile={profile} />
          </>
        )}
      </Panel>
    </Columns>
  );
}
