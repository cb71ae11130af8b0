import { eventHandler } from '../../platform/events/domain-events';
import type { Feature } from '../../platform/feature';
import { jobHandler } from '../../platform/jobs/job-worker';
import { sessionsHandedOver } from '../game-sessions/handover/handover';
import { sessionNewsAnnounced } from '../game-sessions/news/announce';
import { DiscordResolver } from './discord.resolver';
import { discordPersonalData } from './personal-data';
import { discordPost, sendDiscordPost } from './post';
import { WebhookEntity } from './webhook.entity';
import { queuePosts, removeWebhooks } from './webhooks';

export const discordFeature: Feature = {
  name: 'discord',
  publicFiles: [],
  entities: [WebhookEntity],
  resolvers: [new DiscordResolver()],
  jobs: [jobHandler(discordPost, sendDiscordPost)],
  eventHandlers: [
    eventHandler(sessionNewsAnnounced, queuePosts),
    eventHandler(sessionsHandedOver, removeWebhooks),
  ],
  personalData: discordPersonalData,
};
