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
  /** May give back the failures that are still to be shown, after showing some itself. */
  onFailure?: (failures: Failure[]) => Failure[] | void;
}

export interface Action {
  pending: boolean;
  failures: Failure[];
  /**
   * Whether the last run has ended well. A form that then navigates must stay disabled on this,
   * because it remains on screen until the next page has loaded.
   */
  succeeded: boolean;
  run: <Result extends Payload>(
    mutate: Mutate<Result>,
    handlers?: Handlers<Result>,
  ) => Promise<void>;
}

/** Runs one mutation at a time, and turns whatever goes wrong into translated failures. */
export function useAction(): Action {
  const { t } = useTranslation(['errors', 'common']);
  const [pending, setPending] = useState(false);
  const [failures, setFailures] = useState<Failure[]>([]);
  const [succeeded, setSucceeded] = useState(false);
  // State changes too late to stop the second half of a double click.
  const isRunning = useRef(false);

  const run: Action['run'] = async (mutate, { onSuccess, onFailure } = {}) => {
    if (isRunning.current) return;
    isRunning.current = true;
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
      isRunning.current = false;
      setPending(false);
    }
  };

  return { pending, failures, succeeded, run };
}
