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
