import { eventHandler } from '../../platform/events/domain-events';
import type { Feature } from '../../platform/feature';
import { jobHandler } from '../../platform/jobs/job-worker';
import { playStarted } from '../game-sessions/editing/edit-sessions';
import { CompletionResolver } from './completion/completion.resolver';
import { PlayedSessionsResolver } from './completion/played-sessions.resolver';
import { TableResolver } from './feed/table.resolver';
import {
  freshNarrativeControl,
  giveFreshNarrativeControl,
  runStoredFreshNarrativeControl,
} from './fresh-narrative-control';
import { playPersonalData } from './personal-data';
import { rollRepeatRule } from './rolls/roll-repeat-rule';
import { RollEntity } from './rolls/roll.entity';
import { RollsResolver } from './rolls/rolls.resolver';
import { PresenceEntity } from './scene/presence.entity';
import { SceneResolver } from './scene/scene.resolver';
import { TableStateEntity } from './scene/table-state.entity';

export const playFeature: Feature = {
  name: 'play',
  publicFiles: [],
  entities: [RollEntity, PresenceEntity, TableStateEntity],
  resolvers: [
    new PlayedSessionsResolver(),
    new CompletionResolver(),

    new RollsResolver(),
    new TableResolver(),
    new SceneResolver(),
  ],
  repeatRules: { RollPayload: rollRepeatRule },
  jobs: [jobHandler(freshNarrativeControl, runStoredFreshNarrativeControl)],
  eventHandlers: [eventHandler(playStarted, giveFreshNarrativeControl)],
  personalData: playPersonalData,
};
