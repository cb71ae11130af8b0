import { accountDeleting } from '../features/accounts/user-rows';
import { forgetAuditedUser, writeAuditEntries } from '../features/audit/audit-log';
import { adminChanged } from '../features/audit/record-change';
import { characterDeleting } from '../features/characters/delete-character';
import { characterChanged } from '../features/characters/sheet/write-change';
import { postHappenings, removeWebhooks } from '../features/discord/webhooks';
import { playStarted } from '../features/game-sessions/editing/edit-sessions';
import { sessionsHandedOver } from '../features/game-sessions/handover/handover';
import { sessionsHappened } from '../features/game-sessions/news/announce';
import { freeSeatsOfCharacter } from '../features/game-sessions/roster/free-seats-of-character';
import { updateCharacterCopies } from '../features/game-sessions/roster/update-character-copies';
import { invitationMail } from '../features/invitations/invitation-mail';
import { invitationAddressed } from '../features/invitations/invite';
import { messagePosted } from '../features/messages/messages';
import { notifyOfHappenings, notifyOfMessage } from '../features/notifications/notify';
import { giveFreshNarrativeControl } from '../features/play/fresh-narrative-control';
import { DomainEvents } from '../platform/events/domain-events';
import type { JobQueue } from '../platform/jobs/job-queue';

/** Everything that a higher feature does when a lower one announces something. */
export function wireDomainEvents(jobs: JobQueue): DomainEvents {
  const events = new DomainEvents();
  events.on(characterDeleting, freeSeatsOfCharacter);
  events.on(characterChanged, updateCharacterCopies);
  events.on(playStarted, (transaction, { id, gameMasterId }) =>
    giveFreshNarrativeControl(events, transaction, { gameSessionId: id, gameMasterId }),
  );
  events.on(adminChanged, writeAuditEntries);
  events.on(accountDeleting, forgetAuditedUser);
  events.on(sessionsHappened, (transaction, news) => notifyOfHappenings(jobs, transaction, news));
  events.on(sessionsHappened, (transaction, news) => postHappenings(jobs, transaction, news));
  events.on(sessionsHandedOver, removeWebhooks);
  events.on(messagePosted, (transaction, post) => notifyOfMessage(jobs, transaction, post));
  events.on(invitationAddressed, (transaction, link) =>
    jobs.enqueue(transaction, invitationMail, link),
  );
  return events;
}
