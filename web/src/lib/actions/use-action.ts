import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fromThrown, fromUserError, type Failure } from './failures';
import type { UserErrorFragment } from './user-error.generated';

export interface Payload {
  userErrors: UserErrorFragment[];
}

/** Operations alias their mutation as `result`, so that one hook can read any of them. */
export type Mutate<Result> = () => Promise<{ data?: { result: Result | null } | null }>;

interface Handlers<Result> {
  onSuccess?: (result: Result) => unknown;
  /**
   * If this returns failures, only those are shown. Use it to show some on a form's fields instead.
   */
  onFailure?: (failures: Failure[]) => Failure[] | void;
}

type Run = <Result extends Payload>(
  mutate: Mutate<Result>,
  handlers?: Handlers<Result>,
) => Promise<void>;

export interface Action {
  pending: boolean;
  failures: Failure[];
  /**
   * This is true if the last run succeeded. A form that then navigates should stay disabled on it,
   * because the form remains on screen until the next page has loaded.
   */
  succeeded: boolean;
  /** Runs a mutation unless one is pending. Disable its control while `pending` is true. */
  run: Run;
  /**
   * Runs a mutation even if one is pending, for buttons such as Damage where every press counts.
   */
  enqueue: Run;
}

/** Runs mutations, and turns whatever goes wrong into translated failures. */
export function useAction(): Action {
  const { t } = useTranslation(['errors', 'common']);
  const [pending, setPending] = useState(false);
  const [failures, setFailures] = useState<Failure[]>([]);
  const [succeeded, setSucceeded] = useState(false);
  // A ref is needed, because state updates too late to stop the second click of a double click.
  const runningCount = useRef(0);

  const enqueue: Run = async (mutate, { onSuccess, onFailure } = {}) => {
    runningCount.current += 1;
    setPending(true);
    setFailures([]);
    setSucceeded(false);

    const fail = (found: Failure[]): void => setFailures(onFailure?.(found) ?? found);
    try {
      const result = (await mutate()).data?.result;
      if (!result)
        return fail([{ code: 'UNKNOWN', field: null, text: t('common:failure.unknown') }]);
      if (result.userErrors.length > 0)
        return fail(result.userErrors.map((error) => fromUserError(t, error)));
      await onSuccess?.(result);
      setSucceeded(true);
    } catch (error) {
      fail([fromThrown(t, error)]);
    } finally {
      runningCount.current -= 1;
      setPending(runningCount.current > 0);
    }
  };

  const run: Run = async (mutate, handlers) => {
    if (runningCount.current === 0) await enqueue(mutate, handlers);
  };

  return { pending, failures, succeeded, run, enqueue };
}
