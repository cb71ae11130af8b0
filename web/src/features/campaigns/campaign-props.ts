import { useEffect, useEffectEvent, useRef } from 'react';
import type { PageActions } from '../../lib/actions/page-actions';
import { useSignedInViewer } from '../../lib/viewer/use-viewer';
import type { CampaignMemberRowFragment, CampaignViewFragment } from './campaigns.generated';

/** Each part of a campaign's pages receives these props. */
export interface CampaignProps {
  campaign: CampaignViewFragment;
  actions: PageActions;
  /** This rises whenever the campaign changes. A part with its own query passes it to `useRefetch`. */
  revision: number;
}

export function useOwnCharacter({
  members,
}: CampaignViewFragment): CampaignMemberRowFragment['character'] {
  const viewer = useSignedInViewer();
  return members.find(({ user }) => user.id === viewer.id)?.character ?? null;
}

/** Runs a query again after each change to its campaign. If that fails, the next change tries again. */
export function useRefetch(revision: number, refetch: () => Promise<unknown>): void {
  const fetchedAt = useRef(revision);
  const fetchAgain = useEffectEvent(() => void refetch().catch(() => undefined));
  useEffect(() => {
    if (fetchedAt.current !== revision) fetchAgain();
    fetchedAt.current = revision;
  }, [revision]);
}

/** A query with these options shows nothing from an earlier visit, and keeps its data while it refetches. */
export const FRESH = {
  fetchPolicy: 'network-only',
  nextFetchPolicy: 'cache-first',
  context: { queryDeduplication: false },
} as const;
