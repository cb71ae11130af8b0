import { useSearchParams } from 'react-router-dom';
import { NEXT_PARAM } from '../../lib/navigation/urls';

/** Returns where a visitor is headed after signing in, so that the header's links can keep it. */
export function useReturnPath(): string | null {
  const [params] = useSearchParams();
  return params.get(NEXT_PARAM);
}
