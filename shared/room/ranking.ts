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

function byStanding(a: Standing, b: Standing): number {
  return (
    b.points - a.points ||
    a.reachedAt - b.reachedAt ||
    b.along - a.along ||
    a.seat.place - b.seat.place
  );
}

/** Players in order. An update or a rank costs the logarithm of their number. */
export class Ranking {
  private readonly order = new OrderedSet<Standing>([], byStanding, true);
  private readonly standings = new Map<Seat, Standing>();
  private readonly teamSums = new Map<number, { size: number; points: number; along: number }>();

  set(standing: Standing): void {
    this.remove(standing.seat);
    this.standings.set(standing.seat, standing);
    this.order.insert(standing);
    this.addToTeam(standing, 1);
  }

  remove(seat: Seat): void {
    const standing = this.standings.get(seat);
    if (!standing) return;
    this.standings.delete(seat);
    this.order.eraseElementByKey(standing);
    this.addToTeam(standing, -1);
  }

  rankOf(seat: Seat): number | null {
    const standing = this.standings.get(seat);
    return standing ? this.order.lowerBound({ ...standing, along: Infinity }).index + 1 : null;
  }

  /** Best first. Level players share a rank: 1, 2, 2, 4. */
  top(limit = Infinity): (Standing & { rank: number })[] {
    const rows: (Standing & { rank: number })[] = [];
    const next = this.order.begin();
    for (const count = Math.min(limit, this.order.size()); rows.length < count; next.next()) {
      const standing = next.pointer;
      const above = rows.at(-1);
      const level = above?.points === standing.points && above.reachedAt === standing.reachedAt;
      rows.push({ ...standing, rank: level ? above.rank : rows.length + 1 });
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
