import { useState } from 'react';
import { draftKey, readStored, writeStored } from '../../../lib/storage';
import { useSignedInViewer } from '../../../lib/viewer/use-viewer';
import { parseDraft, type Draft } from './draft';

interface StoredDraft {
  draft: Draft;
  /** True while the draft is just as an earlier visit left it. */
  isRestored: boolean;
  change: (changes: Partial<Draft>) => void;
  /** Removes the stored copy, and leaves the screen as it is. */
  forget: () => void;
}

/** The wizard's draft, which survives a reload. Each user of a browser has their own. */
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
