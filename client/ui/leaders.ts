import type { Row, TeamRow } from '../../shared/protocol/views.js';

/**
 * How many places a class may see: the front half at most, and never so many that only one player
 * is left over, who would then be known to be last.
 */
export function placesShown(playerCount: number): number {
  return Math.max(1, Math.min(Math.ceil(playerCount / 2), playerCount - 2));
}

/** The rows that may be shown with their rank. */
export function leaders<R extends Row>(rows: R[], playerCount: number): R[] {
  return rows.filter(({ points, rank }) => points > 0 && rank <= placesShown(playerCount));
}

/** The teams that may be shown with their rank. Of two, the winner tells who is second anyway. */
export function leadingTeams(teams: TeamRow[]): TeamRow[] {
  return teams.filter(({ rank }) => teams.length === 2 || rank <= placesShown(teams.length));
}
