import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Profile } from '../../features/accounts/profile/profile';
import { Page } from '../../ui/layout/page';

export default function ProfilePage(): ReactNode {
  const { t } = useTranslation(['profile', 'errors']);
  return (
    <Page title={t('title')}>
      <Profile />
    </Page>
  );
}
