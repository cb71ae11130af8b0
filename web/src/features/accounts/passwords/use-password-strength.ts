import { useEffect, useMemo, useState } from 'react';
import type { Strength } from './password-strength';

/** Returns null for an empty password, and until the estimator has loaded. */
export function usePasswordStrength(password: string): Strength | null {
  const [estimate, setEstimate] = useState<((password: string) => Strength) | null>(null);
  const hasPassword = password !== '';

  useEffect(() => {
    if (!hasPassword) return;
    import('./password-strength').then(
      ({ passwordStrength }) => setEstimate(() => passwordStrength),
      // The strength is only advice, so the form works without it.
      () => undefined,
    );
  }, [hasPassword]);

  return useMemo(() => (estimate && password ? estimate(password) : null), [estimate, password]);
}
