import { STORAGE_LIMITS } from '../../../../../rules/storage-limits';
import { StorageLimit } from '../../../platform/storage-limit';

export const hostedSessionsLimit = new StorageLimit({
  max: STORAGE_LIMITS.hostedSessions,
  messageKey: 'tooManySessions',
  usage: 'SELECT count(*) AS used FROM game_sessions WHERE game_master_id = $1',
});

export const seatsLimit = new StorageLimit({
  max: STORAGE_LIMITS.seats,
  messageKey: 'tooManySeats',
  usage: `SELECT (SELECT count(*) FROM seats WHERE player_id = $1)
    + (SELECT count(*) FROM waitlist_entries WHERE player_id = $1) AS used`,
});

export const campaignsLimit = new StorageLimit({
  max: STORAGE_LIMITS.campaigns,
  messageKey: 'tooManyCampaigns',
  usage: `SELECT count(*) AS used FROM campaign_members
    WHERE user_id = $1 AND standing NOT IN ('REMOVED', 'BARRED')`,
});
