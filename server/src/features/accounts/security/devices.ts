import { Not, type EntityManager } from 'typeorm';
import type { SignedInContext } from '../../../platform/context';
import { isUuid } from '../../../platform/ids';
import { Refusal } from '../../../platform/refusal';
import { SignInEntity } from '../sign-in.entity';
import { endSignIns } from '../sign-ins';
import { IS_SIGN_IN_VALID } from '../viewers';

export function readSignIns(manager: EntityManager, userId: string): Promise<SignInEntity[]> {
  return manager
    .createQueryBuilder(SignInEntity, 'sign_ins')
    .where({ userId })
    .andWhere(IS_SIGN_IN_VALID)
    .orderBy('sign_ins.lastSeenAt', 'DESC')
    .getMany();
}

export function endSignIn({ db, viewer }: SignedInContext, id: string): Promise<string> {
  return db.transaction(async (transaction) => {
    const ended = isUuid(id) && (await endSignIns(transaction, viewer.id, { id }));
    if (!ended) throw new Refusal({ code: 'NOT_FOUND', field: 'id', messageKey: 'signInNotFound' });
    return id;
  });
}

export async function endOtherSignIns({ db, viewer }: SignedInContext): Promise<void> {
  await db.transaction((transaction) =>
    endSignIns(transaction, viewer.id, { id: Not(viewer.credentialId) }),
  );
}
