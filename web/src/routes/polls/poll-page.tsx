import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { DisplayNameNotice } from '../../features/accounts/display-name-notice';
import { PollView } from '../../features/polls/poll-view';

export default function PollPage(): ReactNode {
  useTranslation(['polls', 'sessions', 'accounts', 'errors']);
  const { id = '' } = useParams();
  return <PollView key={id} id={id} nameNotice={<DisplayNameNotice />} />;
}
