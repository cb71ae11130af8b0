import { openServices } from '../app/services';
import { promoteToAdmin } from '../features/accounts/admins';
import type { Config } from '../platform/config';

export async function promote(config: Config, email: string): Promise<void> {
  const { services, close } = await openServices(config);
  try {
    await promoteToAdmin(services, email);
    console.log(`${email} is now an admin.`);
  } finally {
    await close();
  }
}
