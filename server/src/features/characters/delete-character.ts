import type { SignedInContext } from '../../platform/context';
import { DomainEvent } from '../../platform/events/domain-events';
import { unlinkNotifications } from '../notifications/notify';
import { CharacterEntity } from './character.entity';
import { lockOwnCharacter } from './lock-own-character';

/** This event is emitted while the character's row is locked and not yet deleted. */
export const characterDeleting = new DomainEvent<{ context: SignedInContext; characterId: string }>(
  'characterDeleting',
);

export function deleteCharacter(context: SignedInContext, id: string): Promise<string> {
  return context.db.transaction(async (transaction) => {
    await lockOwnCharacter(transaction, context.viewer, { id, field: 'id' });
    await context.domainEvents.emit(transaction, characterDeleting, { context, characterId: id });
    await transaction.delete(CharacterEntity, id);
    await unlinkNotifications(transaction, [id]);
    return id;
  });
}
