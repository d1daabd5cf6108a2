import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import type { Board, RoomView } from '../../shared/protocol/views.js';
import { t } from '../text/index.js';
import { Icon } from '../ui/icon.js';
import { Backdrop } from './backdrop.js';
import { Crowd } from './crowd.js';
import './lobby.css';

/** What a pupil types. A browser supplies the scheme. */
const addressOf = ({ joinUrl }: RoomView): string => joinUrl.replace(/^https?:\/\/|\/j\/\w+$/g, '');

function drawQr(url: string): { size: number; path: string } {
  const { size, data } = encode(url, { ecc: 'M', border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: squares.join('') };
}

function Qr({ url }: { url: string }): JSX.Element {
  const { size, path } = useMemo(() => drawQr(url), [url]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('screen.qr', { url })}>
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}

function Locked(): JSX.Element {
  return (
    <span class="chip warn">
      <Icon name="lock" />
      {t('screen.locked')}
    </span>
  );
}

/** For latecomers, once the lobby has gone. */
export function JoinReminder({ room }: { room: RoomView }): JSX.Element {
  return (
    <p class="reminder">
      {room.locked ? <Locked /> : addressOf(room)} <b>{room.code}</b>
    </p>
  );
}

export function Lobby({ room, board }: { room: RoomView; board: Board }): JSX.Element {
  const count = board.playerCount;
  return (
    <>
      <Backdrop />
      <div class="invitation card">
        <div>
          <p>
            {t('screen.goTo')} <b>{addressOf(room)}</b> {t('screen.enterCode')}
          </p>
          <h1>{room.code}</h1>
        </div>
        <Qr url={room.joinUrl} />
      </div>
      <h2 class="row centred">
        <span class="chip">{count > 0 ? t('common.players', { count }) : t('screen.waiting')}</span>
        {room.locked && <Locked />}
      </h2>
      <Crowd rows={board.top} count={count} />
    </>
  );
}
