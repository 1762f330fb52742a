/** People with equal points share a place, and the next place is left out: 1, 1, 3. */
export interface Standing {
  seat: number;
  points: number;
  place: number;
}

/** Ranks the points of each seat, best first. Whoever resigned comes last. */
export function standingsOf(totals: readonly number[], resigned?: number): Standing[] {
  const ranked = totals
    .map((points, seat) => ({ seat, points }))
    .filter(({ seat }) => seat !== resigned)
    .sort((one, other) => other.points - one.points);
  const standings: Standing[] = [];
  for (const { seat, points } of ranked) {
    const above = standings.at(-1);
    standings.push({ seat, points, place: above?.points === points ? above.place : standings.length + 1 });
  }
  if (resigned !== undefined)
    standings.push({ seat: resigned, points: totals[resigned] ?? 0, place: totals.length });
  return standings;
}

/** How a game of Snap or a party came out. The board, the transcript and the stats all read this. */
export interface Verdict {
  /** A `void` game was stopped with nobody resigning, and does not count. Whoever plays `alone` beats nobody. */
  kind: 'win' | 'tie' | 'void' | 'alone';
  /** The seats that won, tied, or were ahead in a void game. There are none without a rival. */
  leaders: number[];
  /** The seat that is credited with a win. */
  winner: number | null;
}

/** `end` is the game's last event, and `seats` counts computers too. */
export function verdictOf(
  end: { reason: string; winners: number[]; resigned?: number },
  seats: number,
): Verdict {
  const leaders = seats > 1 ? end.winners : [];
  if (end.reason === 'stopped' && end.resigned === undefined) return { kind: 'void', leaders, winner: null };
  if (leaders.length === 1) return { kind: 'win', leaders, winner: leaders[0] as number };
  return { kind: leaders.length > 1 ? 'tie' : 'alone', leaders, winner: null };
}
