import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isFinished } from '../../../../../rules/game-sessions';
import type { SessionDetailFragment } from '../session.generated';

interface FollowingCheckboxProps {
  session: SessionDetailFragment;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

/** Counts the unfinished sessions that follow this one in its series. */
export function countFollowing(session: SessionDetailFragment): number {
  const all = session.series?.sessions ?? [];
  const later = all.slice(all.findIndex(({ id }) => id === session.id) + 1);
  return later.filter(({ status }) => !isFinished(status)).length;
}

/** Shows nothing unless unfinished sessions follow this one in a series. */
export function FollowingCheckbox({
  session,
  checked,
  onChange,
}: FollowingCheckboxProps): ReactNode {
  const { t } = useTranslation('sessions');
  const count = countFollowing(session);
  if (count === 0) return null;
  return (
    <FormControlLabel
      label={t('series.andFollowing', { count })}
      control={<Checkbox checked={checked} onChange={(_event, isTicked) => onChange(isTicked)} />}
    />
  );
}
