import type { ClassList, TermPupil, TermReport } from '../classes/views.js';
import type { RoomListing } from '../protocol/views.js';
import { nameKey } from '../room/names.js';
import { meanShare } from './share.js';
import type { Total } from './views.js';

export interface Lesson extends Pick<RoomListing, 'id' | 'title' | 'createdAt'> {
  players: Total[];
}

/** Follows each pupil through `lessons`, oldest first, by their name. */
export function termReportOf(list: ClassList, lessons: Lesson[]): TermReport {
  const played = lessons.flatMap(({ players, ...room }) => {
    const visits = players.flatMap(({ id, name, bot, share }) =>
      bot || share === null ? [] : { player: id, name, share },
    );
    const share = meanShare(visits.map((visit) => visit.share));
    return share === null ? [] : { room: { ...room, share }, visits };
  });

  const pupils = new Map<string, TermPupil>();
  const enter = (name: string, listed: boolean): TermPupil => {
    const pupil = pupils.get(nameKey(name)) ?? {
      name,
      listed,
      visits: played.map(() => null),
      share: null,
    };
    pupils.set(nameKey(name), pupil);
    return pupil;
  };
  for (const name of list.names) enter(name, true);
  for (const [index, { visits }] of played.entries()) {
    for (const { name, ...visit } of visits) enter(name, false).visits[index] = visit;
  }
  for (const pupil of pupils.values())
    pupil.share = meanShare(pupil.visits.map((visit) => visit?.share));
  return { ...list, rooms: played.map(({ room }) => room), pupils: [...pupils.values()] };
}
