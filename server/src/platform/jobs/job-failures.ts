/** A job throws this when trying again would only fail again. The job is then dropped. */
export class FinalFailure extends Error {}

/** These count for the metrics. */
export const retriedJobs = { count: 0 };
export const refusedMail = { count: 0 };
