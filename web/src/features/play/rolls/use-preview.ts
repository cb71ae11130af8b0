import { useEffect, useRef } from 'react';
import type { RollPreviewFragment, TableViewFragment } from '../table.generated';

interface PreviewQuery {
  data?: { table: { preview: RollPreviewFragment | null } | null };
  previousData?: PreviewQuery['data'];
  refetch: () => Promise<unknown>;
}

/**
 * Returns the latest preview, and asks for it again when the turn or anyone's state changes. A
 * preview that fails is only missing, and the roll can still be made.
 */
export function usePreview(
  table: TableViewFragment | undefined,
  { data, previousData, refetch }: PreviewQuery,
): RollPreviewFragment | null {
  const turnOrder = table?.turnOrder;
  const previewed = useRef(turnOrder);
  useEffect(() => {
    if (previewed.current === turnOrder) return;
    previewed.current = turnOrder;
    refetch().catch(() => undefined);
  }, [turnOrder, refetch]);
  return (data ?? previousData)?.table?.preview ?? null;
}
