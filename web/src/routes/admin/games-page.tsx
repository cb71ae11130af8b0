import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AllGames } from '../../features/admin/games/all-games';
import { AdminPage } from '../../ui/layout/admin-page';

export default function GamesPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <AdminPage title={t('games.title')}>
      <AllGames />
    </AdminPage>
  );
}
