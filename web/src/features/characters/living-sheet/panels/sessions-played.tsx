import Link from '@mui/material/Link';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../../lib/navigation/urls';
import { formatDate } from '../../../../lib/time/dates';
import { RuledItem, RuledList } from '../../../../ui/layout/ruled-list';
import { TitledPanel } from '../../../../ui/layout/titled-panel';
import type { SheetProps } from '../sheet-props';

export function SessionsPlayed({ sheet: { sessionsPlayed } }: SheetProps): ReactNode {
  const { t, i18n } = useTranslation('sheet');
  if (sessionsPlayed.length === 0)
    return <TitledPanel title={t('sessions.title')} lead={t('sessions.none')} />;
  return (
    <TitledPanel title={t('sessions.title')}>
      <RuledList>
        {sessionsPlayed.map(({ id, title, scheduledAt, experienceAwarded: experience }) => (
          <RuledItem
            key={id}
            title={<Link href={urls.session(id)}>{title}</Link>}
            detail={formatDate(scheduledAt, i18n.language)}
          >
            {experience !== null && t('sessions.experience', { experience })}
          </RuledItem>
        ))}
      </RuledList>
    </TitledPanel>
  );
}
