import { OrderedSet } from 'js-sdsl';
import type { TeamRow } from '../protocol/views.js';
import type { Seat } from './state.js';

export interface Standing {
  readonly seat: Seat;
  readonly team: number | null;
  readonly points: number;
  /** The place in the log at which these points were reached. Equal for players who are level. */
  readonly reachedAt: number;
  /** Orders level players on the board, but never changes a rank. */
  readonly along: number;
}

interface Entry {
  /** Null once the player is removed. */
  latest: Standing | null;
  /** What the order holds for this player. */
  sorted: Standing | null;
}

function byStanding(a: Standing, b: Standing): number {
  return (
    b.points - a.points ||
    a.reachedAt - b.reachedAt ||
    b.along - a.along ||
    a.seat.place - b.seat.place
  );
}

export type Ranked = Standing & { readonly rank: number };

/**
 * Players in order. An update or a rank costs the logarithm of their number. Updates are sorted in
 * only when somebody looks, which during a race nobody does at the totals, nor during a replay at all.
 */
export class Ranking {
  private readonly order = new OrderedSet<Standing>([], byStanding, true);
  private readonly entries = new Map<Seat, Entry>();
  private readonly unsorted: Entry[] = [];
  private readonly teamSums = new Map<number, { size: number; points: number; along: number }>();

  set(standing: Standing): void {
    let entry = this.entries.get(standing.seat);
    if (!entry) this.entries.set(standing.seat, (entry = { latest: null, sorted: null }));
    this.change(entry, standing);
  }

  remove(seat: Seat): void {
    const entry = this.entries.get(seat);
    if (entry) this.change(entry, null);
    this.entries.delete(seat);
  }

  rankOf(seat: Seat): number | null {
    const standing = this.entries.get(seat)?.latest;
    if (!standing) return null;
    const { team, points, reachedAt } = standing;
    return this.sorted().lowerBound({ seat, team, points, reachedAt, along: Infinity }).index + 1;
  }

  /** Best first. Level players share a rank: 1, 2, 2, 4. */
  top(limit = Infinity): Ranked[] {
    const rows: Ranked[] = [];
    const next = this.sorted().begin();
    for (const count = Math.min(limit, this.order.size()); rows.length < count; next.next()) {
      const { seat, team, points, reachedAt, along } = next.pointer;
      const above = rows.at(-1);
      const level = above?.points === points && above.reachedAt === reachedAt;
      rows.push({
        seat,
        team,
        points,
        reachedAt,
        along,
        rank: level ? above.rank : rows.length + 1,
      });
    }
    return rows;
  }

  teamSize(team: number): number {
    return this.teamSums.get(team)?.size ?? 0;
  }

  /** Teams are ranked by their mean, so that size does not matter. */
  teams(): TeamRow[] {
    const teams = [...this.teamSums]
      .filter(([, { size }]) => size > 0)
      .map(([team, { size, points, along }]) => ({ team, size, mean: points / size, along }))
      .sort((a, b) => b.mean - a.mean || a.team - b.team);
    return teams.map(({ team, size, mean, along }) => ({
      team,
      size,
      points: Math.round(mean * 100) / 100,
      progress: Math.round(along / size) / 100,
      rank: teams.findIndex((other) => other.mean === mean) + 1,
    }));
  }

  private change(entry: Entry, standing: Standing | null): void {
    if (entry.latest === entry.sorted) this.unsorted.push(entry);
    if (entry.latest) this.addToTeam(entry.latest, -1);
    if (standing) this.addToTeam(standing, 1);
    entry.latest = standing;
  }

  private sorted(): OrderedSet<Standing> {
    for (let entry; (entry = this.unsorted.pop());) {
      if (entry.sorted) this.order.eraseElementByKey(entry.sorted);
      if (entry.latest) this.order.insert(entry.latest);
      entry.sorted = entry.latest;
    }
    return this.order;
  }

  /** `along` is summed in whole percent, so that taking it out again leaves no rounding behind. */
  private addToTeam({ team, points, along }: Standing, sign: 1 | -1): void {
    if (team === null) return;
    const sums = this.teamSums.get(team) ?? { size: 0, points: 0, along: 0 };
    sums.size += sign;
    sums.points += sign * points;
    sums.along += sign * Math.round(along * 100);
    this.teamSums.set(team, sums);
  }
}
