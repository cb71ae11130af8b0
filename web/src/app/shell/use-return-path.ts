import { useSearchParams } from 'react-router-dom';
import { NEXT_PARAM } from '../../lib/urls';

/** Where a visitor on the login or sign-up page was going, which the header's links must keep. */
export function useReturnPath(): string | null {
  const [params] = useSearchParams();
  return params.get(NEXT_PARAM);
}
