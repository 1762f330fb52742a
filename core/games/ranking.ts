// `npm run bench:balance` shows that blind play gains nothing from the figures for shouts.

/** What each wrong shout adds to a person's total reaction time on the speed list. */
const WRONG_SHOUT_MS = 5000;
const LEAST_RANKED_ROUNDS: Record<number, number> = { 2: 60, 3: 30, 4: 30 };

export const LEAST_RANKED_PARTY_ROUNDS = 30;

/** The speed list takes nobody with fewer right shouts. */
const LEAST_RIGHT_SHOUTS = 10;

export const FIRST_RATING = 1000;
/** Elo's K: the most that one game can move a rating. */
const MOST_RATING_CHANGE = 32;

export interface ShoutTotals {
  /** Shouts that were heard on a match, whether or not they won it. */
  right: number;
  wrong: number;
  /** The sum of the right ones' reaction times. */
  totalMs: number;
}

/** In a shorter race, one lucky blind press would settle too much. */
export function leastRankedRounds(players: number): number {
  return LEAST_RANKED_ROUNDS[players] ?? 40;
}

/** A person's time on the speed list, or `null` if they have too few right shouts for it. */
export function speedMs({ right, wrong, totalMs }: ShoutTotals): number | null {
  return right < LEAST_RIGHT_SHOUTS ? null : Math.round((totalMs + WRONG_SHOUT_MS * wrong) / right);
}

/** What a game adds to two Elo ratings: whole numbers that cancel out. A `winner` of `null` is a draw. */
export function ratingChanges(
  [first, second]: readonly [number, number],
  winner: 0 | 1 | null,
): [number, number] {
  const expected = 1 / (1 + 10 ** ((second - first) / 400));
  const result = winner === null ? 1 / 2 : 1 - winner;
  const after = Math.round(first + MOST_RATING_CHANGE * (result - expected));
  return [after - first, first - after];
}
