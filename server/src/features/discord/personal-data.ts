import type { PersonalData } from '../../platform/personal-data/personal-data';
import { IS_HOSTED_BY_USER } from '../game-sessions/personal-data/personal-data';
import { WebhookEntity } from './webhook.entity';

export const discordPersonalData: PersonalData[] = [
  {
    entity: WebhookEntity,
    export: { exempt: "A webhook's address is a secret that is never given out again." },
    async erase(transaction, user) {
      await transaction.query(`DELETE FROM discord_webhooks WHERE ${IS_HOSTED_BY_USER}`, [user.id]);
    },
  },
];
