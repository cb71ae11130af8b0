import { useEffect } from 'react';
import { useSetPresenceMutation } from './changes.generated';

/**
 * The server drops a player after 90 seconds, and a background tab's timer may fire only once a
 * minute.
 */
const HEARTBEAT_MILLISECONDS = 30_000;

export function usePresence(gameSessionId: string, isSeated: boolean): void {
  const [setPresence] = useSetPresenceMutation({ context: { isHeartbeat: true } });
  useEffect(() => {
    if (!isSeated) return undefined;
    function sendPresence(isHere: boolean): void {
      setPresence({ variables: { gameSessionId, isHere } }).catch(() => undefined);
    }
    sendPresence(true);
    const timer = setInterval(() => sendPresence(true), HEARTBEAT_MILLISECONDS);
    return () => {
      clearInterval(timer);
      sendPresence(false);
    };
  }, [gameSessionId, isSeated, setPresence]);
}
