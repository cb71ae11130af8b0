import { useState } from 'react';
import { draftKey, readStored, writeStored } from '../../../lib/storage';
import { useSignedInViewer } from '../../../lib/viewer/use-viewer';
import { parseDraft, type Draft } from './draft';

interface StoredDraft {
  draft: Draft;
  /** This is true while the draft is unchanged since an earlier visit. */
  isRestored: boolean;
  change: (changes: Partial<Draft>) => void;
  /** Removes the stored copy, and leaves the screen as it is. */
  forget: () => void;
}

/** Keeps the wizard's draft in the browser's storage, separately for each user. */
export function useDraft(): StoredDraft {
  const key = draftKey(useSignedInViewer().id);
  const [first] = useState(() => parseDraft(readStored(key)));
  const [draft, setDraft] = useState(first);

  return {
    draft,
    isRestored: draft === first && draft.classId !== '',
    change(changes) {
      const changed = { ...draft, ...changes };
      setDraft(changed);
      writeStored(key, JSON.stringify(changed));
    },
    forget: () => writeStored(key, null),
  };
}
