import type { JSX } from 'preact';
import type { Connection } from '../connection/types.js';
import { sayRefusal, t } from '../text/index.js';

interface Props {
  connection: Pick<Connection, 'status' | 'trouble'>;
}

/** Says so while the link is down, with the cause where the server gave one. */
export function ConnectionBanner({ connection: { status, trouble } }: Props): JSX.Element {
  const down = status === 'reconnecting' || (status === 'connecting' && trouble !== null);
  return (
    <div class="banner" role="status">
      {down && (
        <p>
          {t('common.reconnecting')} {trouble && sayRefusal(trouble)}
        </p>
      )}
    </div>
  );
}
