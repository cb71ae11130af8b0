import type { Context } from '../../platform/context';
import { endSignIns, forgetSignIn } from './sign-ins';

export async function signOut(context: Context): Promise<void> {
  const { viewer } = context;
  if (viewer) {
    await context.db.transaction((transaction) =>
      endSignIns(transaction, viewer.id, { id: viewer.credentialId }),
    );
  }
  forgetSignIn(context);
}
