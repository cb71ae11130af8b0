import type { Page, Route } from '@playwright/test';

export const UNREACHABLE = 'The server could not be reached. Check your connection.';

function operationOf(route: Route): string {
  return (route.request().postDataJSON() as { operationName: string }).operationName;
}

/** The server acts on the next `count` requests of an operation, and the page hears nothing of it. */
export async function loseAnswers(page: Page, operation: string, count: number): Promise<void> {
  let left = count;
  await page.route('**/graphql', async (route) => {
    if (left === 0 || operationOf(route) !== operation) return route.fallback();
    left -= 1;
    await route.fetch();
    return route.abort();
  });
}

/** Stands in for latency of any length: requests wait until the function that this gives is called. */
export async function holdRequests(page: Page): Promise<() => void> {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/graphql', async (route) => {
    await released;
    return route.fallback();
  });
  return release;
}

interface SentMutation {
  name: string;
  variables: Record<string, unknown>;
  key?: string;
}

/** Collects the mutations that the page sends from now on. */
export function watchMutations(page: Page): SentMutation[] {
  const sent: SentMutation[] = [];
  page.on('request', (request) => {
    if (!request.postData()?.includes('"query":"mutation')) return;
    const { operationName: name, variables } = request.postDataJSON() as {
      operationName: string;
      variables: SentMutation['variables'];
    };
    sent.push({ name, variables, key: request.headers()['idempotency-key'] });
  });
  return sent;
}
