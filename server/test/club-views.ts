import type { ClubKeys } from './club';

const SESSION = `id title description scheduledAt timeZone localStart durationMinutes location status
  isPublic maxPlayers requiresApproval contentNotes recap discordWebhook gameMaster { displayName }
  series { frequency carriesParty sessions { id status } }
  seats { characterName experienceAwarded reconfirmation player { displayName } health { hp } }
  viewerAvoidedTopics viewerCanEdit viewerCanJoin viewerIsInvited viewerIsBarred`;

const SESSION_LISTS = `waitlist { position characterName } requests { characterName }
  invitedUsers { displayName } barredUsers { displayName } invitationLinks { email url }`;

/** Returns named queries that together show everything one person can see of the club. */
export function clubViews({ seriesId, fightId, characterId }: ClubKeys): Record<string, string> {
  return {
    account: `{ viewer { email emailVerified role settings { language } }
      hasCalendarFeed apiTokens { name createdAt } }`,
    sessions: `{ gameSessions(first: 10) { nodes { ${SESSION} } } }`,
    series: `{ gameSession(id: "${seriesId}") { ${SESSION_LISTS} } }`,
    fight: `{ gameSession(id: "${fightId}") { ${SESSION_LISTS} } }`,
    messages: `{ messages(gameSessionId: "${seriesId}") { nodes { body author { displayName } } } }`,
    table: `{ table(gameSessionId: "${fightId}") {
      round creature { key } lore { key text isRevealed } turnOrder { name isFoe isCurrent hp defence }
    } }`,
    rolls: `{ rolls(gameSessionId: "${fightId}") { nodes { label isSecret outcome { faces total } } } }`,
    sheet: `{ character(id: "${characterId}") {
      name className level experience hp maxHp money notes stats { mind body soul }
      abilities { name } inventory { name } sessionsPlayed { title experienceAwarded }
    } }`,
    notifications: '{ notifications { nodes { kind sessionTitle scheduledAt reason isRead } } }',
    savedQueries: '{ savedQueries { name parameters } }',
  };
}
