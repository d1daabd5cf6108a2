import type { Row, TeamRow } from '../../shared/protocol/views.js';

/**
 * How many places a class may see: the front half at most, and never so many that only one player
 * is left over, who would then be known to be last.
 */
export function placesShown(playerCount: number): number {
  return Math.max(1, Math.min(Math.ceil(playerCount / 2), playerCount - 2));
}

/** The lowest rank shown. A tie that would leave out only one player is not, unless it is for first. */
export function lowestShown(rows: Row[], playerCount: number): number {
  const places = placesShown(playerCount);
  const ranks = rows.filter(({ rank }) => rank <= places).map(({ rank }) => rank);
  return ranks.length === playerCount - 1 ? Math.max(1, Math.max(...ranks) - 1) : places;
}

/** The rows that may be shown with their rank. */
export function leaders<R extends Row>(rows: R[], playerCount: number): R[] {
  const lowest = lowestShown(rows, playerCount);
  return rows.filter(({ points, rank }) => points > 0 && rank <= lowest);
}

/** The teams that may be shown with their rank. Of two, the winner tells who is second anyway. */
export function leadingTeams(teams: TeamRow[]): TeamRow[] {
  return teams.filter(({ rank }) => teams.length === 2 || rank <= placesShown(teams.length));
}
