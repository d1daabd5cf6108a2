import type { JSX } from 'preact';
import { t } from '../../text/index.js';
import type { RoomProps } from '../room/use-command.js';
import { MARKS, type Mark } from './marks.js';
import { isWhole, type Wanted } from './use-page.js';

interface Props {
  board: RoomProps['board'];
  wanted: Wanted;
  onChange: (wanted: Wanted) => void;
}

export function Filters({ board, wanted, onChange }: Props): JSX.Element {
  const counted = (Object.keys(MARKS) as Mark[])
    .map((mark) => ({ mark, count: board.top.filter(MARKS[mark]).length }))
    .filter(({ mark, count }) => count > 0 || mark === wanted.mark);
  const away = board.playerCount - (board.counts?.connected ?? 0);
  return (
    <div class="row small">
      <input
        type="search"
        dir="auto"
        aria-label={t('host.search')}
        placeholder={t('host.search')}
        maxLength={100}
        value={wanted.search}
        onInput={(event) => onChange({ ...wanted, search: event.currentTarget.value, offset: 0 })}
      />
      {isWhole(board) ? (
        counted.map(({ mark, count }) => (
          <button
            key={mark}
            aria-pressed={mark === wanted.mark}
            onClick={() =>
              onChange({ ...wanted, mark: mark === wanted.mark ? null : mark, offset: 0 })
            }
          >
            {t(`host.count.${mark}`, { count })}
          </button>
        ))
      ) : (
        <span class="chip">{t('host.count.away', { count: away })}</span>
      )}
    </div>
  );
}
