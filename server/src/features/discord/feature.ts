import { eventHandler } from '../../platform/events/domain-events';
import type { Feature } from '../../platform/feature';
import { jobHandler } from '../../platform/jobs/job-worker';
import { campaignHandedOver } from '../game-sessions/handover/follow-handover';
import { sessionsHandedOver } from '../game-sessions/handover/handover';
import { sessionNewsAnnounced } from '../game-sessions/news/announce';
import { CampaignDiscordResolver, DiscordResolver } from './discord.resolver';
import { discordPersonalData } from './personal-data';
import { discordPost, sendDiscordPost } from './post';
import { queuePosts } from './queue-posts';
import { WebhookEntity } from './webhook.entity';
import { removeCampaignWebhook, removeWebhooks } from './webhooks';

export const discordFeature: Feature = {
  name: 'discord',
  publicFiles: [],
  entities: [WebhookEntity],
  resolvers: [new DiscordResolver(), new CampaignDiscordResolver()],
  jobs: [jobHandler(discordPost, sendDiscordPost)],
  eventHandlers: [
    eventHandler(sessionNewsAnnounced, queuePosts),
    eventHandler(sessionsHandedOver, removeWebhooks),
    eventHandler(campaignHandedOver, removeCampaignWebhook),
  ],
  personalData: discordPersonalData,
};
