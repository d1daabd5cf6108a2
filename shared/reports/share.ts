/** A player below this share of the points is pointed out to the teacher. */
export const NEEDS_HELP_BELOW = 0.6;

/** In whole percent, so that what is shown and what is compared agree. */
export const shareOf = (points: number, possible: number): number | null =>
  possible > 0 ? Math.round((100 * points) / possible) / 100 : null;

/** Leaves out the nulls: being away is not doing badly. */
export function meanShare(shares: (number | null | undefined)[]): number | null {
  const known = shares.flatMap((share) => share ?? []);
  return shareOf(
    known.reduce((sum, share) => sum + share, 0),
    known.length,
  );
}

export const needsHelp = ({ share }: { share: number | null }): boolean =>
  share !== null && share < NEEDS_HELP_BELOW;
