import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLiveSubscription } from '../../../lib/live/use-live-subscription';
import { LoadError } from '../../../ui/feedback/load-error';
import { Loading } from '../../../ui/feedback/loading';
import {
  SheetChangedDocument,
  useLivingSheetQuery,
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

  const {
    data: latest,
    previousData,
    error,
    refetch,
    startPolling,
    stopPolling,
  } = useLivingSheetQuery({
    variables: { id },
    fetchPolicy: 'cache-and-network',
  });
  // A failed poll must not take away a sheet that has unsaved notes on it.
  const data = latest ?? previousData;

  const { liveness } = useLiveSubscription(SheetChangedDocument, {
    variables: { id },
    skip: !data?.character,
    onEvent: () => setRevision((count) => count + 1),
  });

  useEffect(() => {
    if (liveness === 'live') return undefined;
    startPolling(POLL_MILLISECONDS);
    return stopPolling;
  }, [liveness, startPolling, stopPolling]);

  if (!data) return error ? <LoadError title={t('loadFailed')} retry={refetch} /> : <Loading />;
  if (!data.character) return missing;
  const itemNames = data.items.map(({ name }) => name);
  return children({ sheet: data.character, allSkills: data.skills, itemNames, revision });
}
