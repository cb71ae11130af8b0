import { accountMail, sendAccountMail } from '../features/accounts/account-mail';
import type { Services } from '../platform/context';
import { JobWorker } from '../platform/jobs/job-worker';

export function createJobWorker(services: Services): JobWorker {
  const worker = new JobWorker(services);
  worker.handle(accountMail, sendAccountMail);
  return worker;
}
