import { useEffect, useState } from 'preact/hooks';
import type { HostRow } from '../../../shared/protocol/views.js';
import { nameKey } from '../../../shared/room/names.js';
import { language } from '../../text/index.js';
import type { RoomProps } from '../room/use-command.js';
import { MARKS, type Mark } from './marks.js';

export const PAGE_SIZE = 48;
const REFRESH_MS = 2000;

export interface Wanted {
  search: string;
  mark: Mark | null;
  offset: number;
}

interface Page {
  /** How many players match, on all pages. */
  count: number;
  players: HostRow[];
}

/** Whether the board holds every player. In a larger room the server finds and sorts them. */
export const isWhole = ({ top, playerCount }: RoomProps['board']): boolean =>
  top.length >= playerCount;

/** By name, so that nobody's place moves under the pointer, and nobody is seen to be last. */
function pageOf(rows: HostRow[], { search, mark, offset }: Wanted): Page {
  const key = nameKey(search);
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  const found = rows
    .filter((row) => (!mark || MARKS[mark](row)) && (!key || nameKey(row.name).includes(key)))
    .sort((a, b) => compare(a.name, b.name));
  return { count: found.length, players: found.slice(offset, offset + PAGE_SIZE) };
}

export function usePage({ host, board }: RoomProps, wanted: Wanted): Page {
  const { search, offset } = wanted;
  const [fetched, setFetched] = useState<Page | null>(null);
  const fetches = !isWhole(board) && (search !== '' || offset > 0);
  useEffect(() => {
    if (!fetches) return undefined;
    let timer: ReturnType<typeof setTimeout>;
    let isWanted = true;
    const refresh = async (): Promise<void> => {
      const ack = await host.players({ search, offset });
      if (!isWanted) return;
      if (ack.ok) setFetched({ count: ack.count, players: ack.players.slice(0, PAGE_SIZE) });
      timer = setTimeout(() => void refresh(), REFRESH_MS);
    };
    void refresh();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [fetches, search, offset]);

  if (isWhole(board)) return pageOf(board.top, wanted);
  return (
    (fetches && fetched) || { count: board.playerCount, players: board.top.slice(0, PAGE_SIZE) }
  );
}
