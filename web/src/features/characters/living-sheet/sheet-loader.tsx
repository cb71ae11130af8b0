import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLiveness } from '../../../lib/api/use-liveness';
import { useResubscribing } from '../../../lib/api/use-resubscribing';
import { LoadError } from '../../../ui/load-error';
import { Loading } from '../../../ui/loading';
import {
  useLivingSheetQuery,
  useSheetChangedSubscription,
  type LivingSheetFragment,
  type RolledSkillFragment,
} from './living-sheet.generated';

const POLL_MILLISECONDS = 3000;

export interface LoadedSheet {
  sheet: LivingSheetFragment;
  allSkills: RolledSkillFragment[];
  itemNames: string[];
  /** This increases with each live update of the sheet. */
  revision: number;
}

interface SheetLoaderProps {
  id: string;
  missing?: ReactNode;
  children: (loaded: LoadedSheet) => ReactNode;
}

/** Loads a sheet and keeps it up to date. It polls while the subscription is down. */
export function SheetLoader({ id, missing, children }: SheetLoaderProps): ReactNode {
  const { t } = useTranslation('sheet');
  const [revision, setRevision] = useState(0);
  const { liveness, failures, noteEvent, endings } = useLiveness();

  const {
    data: latest,
    previousData,
    error,
    refetch,
  } = useLivingSheetQuery({
    variables: { id },
    fetchPolicy: 'cache-and-network',
    pollInterval: liveness === 'live' ? 0 : POLL_MILLISECONDS,
  });
  // A failed poll must not take away a sheet that has unsaved notes on it.
  const data = latest ?? previousData;

  const { restart } = useSheetChangedSubscription({
    variables: { id },
    skip: !data?.character,
    onData() {
      noteEvent();
      setRevision((count) => count + 1);
    },
    ...endings,
  });
  useResubscribing(data?.character ? failures : 0, restart);

  if (!data) return error ? <LoadError title={t('loadFailed')} retry={refetch} /> : <Loading />;
  if (!data.character) return missing;
  const itemNames = data.items.map(({ name }) => name);
  return children({ sheet: data.character, allSkills: data.skills, itemNames, revision });
}
