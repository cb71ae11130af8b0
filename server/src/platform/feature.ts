import type { Services } from './context';
import type { EventHandler } from './events/domain-events';
import type { RepeatRules } from './graphql/repeat-rule';
import type { JobHandler } from './jobs/job-worker';
import type { PersonalData } from './personal-data/personal-data';

type Upkeep = (services: Services) => Promise<void>;

/** Everything that a feature adds to the site. Each feature exports one from its `feature.ts`. */
export interface Feature {
  /** The name of its folder. */
  name: string;
  /** The files that other features and `app` may import, without `.ts`. The rest are private. */
  publicFiles: string[];
  entities?: (new () => object)[];
  resolvers?: object[];
  /** How its payloads answer a mutation that is repeated with the same Idempotency-Key. */
  repeatRules?: RepeatRules;
  jobs?: JobHandler[];
  eventHandlers?: EventHandler[];
  /** Periodic work, which runs in every process. */
  upkeep?: { everyMinute?: Upkeep[]; hourly?: Upkeep[] };
  /** An entry for each of its tables that refers to a user. A test fails if one is missing. */
  personalData?: PersonalData[];
}
