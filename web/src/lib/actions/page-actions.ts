import type { Mutate, Payload } from './use-action';

/** A live page gives these to its panels, so that they share one pending state and error panel. */
export interface PageActions {
  pending: boolean;
  /** Runs a mutation, and shows its failure in the page's error panel. */
  change: (mutate: Mutate<Payload>) => Promise<void>;
  /** Fetches the page's current state. Call it after a mutation that did not use `change`. */
  resync: () => void;
}
