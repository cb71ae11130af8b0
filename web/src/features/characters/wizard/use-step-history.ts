import { useEffect, useEffectEvent, useRef } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType } from 'react-router-dom';
import type { WizardState } from '../../../lib/navigation/navigation-state';
import type { Step } from './draft';

/** Each of the wizard's history entries lists the steps that led to it, and ends with its own. */
type StepState = (WizardState & { trail?: Step[] }) | null;

interface StepHistory {
  goTo: (step: Step) => void;
  /** Returns to the wizard's first entry, so that Back does not reopen it once it is finished. */
  rewind: () => Promise<void>;
}

/** Gives each step an entry in the browser's history, so that Back goes back one step. */
export function useStepHistory(current: Step, show: (step: Step) => void): StepHistory {
  const navigate = useNavigate();
  const { key, state } = useLocation() as { key: string; state: StepState };
  const trail = state?.trail ?? [];
  const isBackOrForward = useNavigationType() === NavigationType.Pop;
  const shownKey = useRef(key);

  const showEntry = useEffectEvent(() => {
    const step = trail.at(-1);
    // `goTo` has already shown its step. On a slow phone, showing it again would interrupt a tap.
    if (isBackOrForward && step && step !== current) show(step);
  });
  useEffect(() => {
    if (shownKey.current !== key) showEntry();
    shownKey.current = key;
  }, [key]);

  function goTo(step: Step): void {
    const earlier = trail.slice(0, -1);
    show(step);
    if (earlier.includes(step)) return void navigate(earlier.lastIndexOf(step) - earlier.length);
    void navigate('.', { state: { ...state, trail: [...earlier, current] }, replace: true });
    void navigate('.', { state: { ...state, trail: [...earlier, current, step] } });
  }

  async function rewind(): Promise<void> {
    if (trail.length < 2) return;
    await new Promise((resolve) => {
      window.addEventListener('popstate', resolve, { once: true });
      window.history.go(1 - trail.length);
    });
  }

  return { goTo, rewind };
}
