import { useLayoutEffect, useState } from 'preact/hooks';
import type { Connection } from '../connection/types.js';

/** Draws again at each change of the connection, and wakes it when the device wakes. */
export function useConnection(connection: Pick<Connection, 'subscribe' | 'retry'> | null): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    if (!connection) return undefined;
    const stop = connection.subscribe(() => redraw({}));
    const wake = (): void => {
      if (!document.hidden) connection.retry();
    };
    document.addEventListener('visibilitychange', wake);
    addEventListener('online', wake);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', wake);
      removeEventListener('online', wake);
    };
  }, [connection]);
}
