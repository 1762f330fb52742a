import { standingsOf, winnerOf } from '../screen.ts';
import { type Case, namesSeat } from './case.ts';

/** Every final frame gives each seat these cards, and the win to this seat or to nobody. */
export function auditFinals(game: Case<unknown>, counts: number[], winner: number | undefined): void {
  for (const final of game.finals) {
    const rows = standingsOf(final);
    const areShown = counts.every((count, seat) =>
      rows.some(({ name, score }) => score === count && namesSeat(game, name, seat)),
    );
    game.expect(areShown, `the final standings are not the replay's ${counts}: ${JSON.stringify(rows)}`);
    const named = winnerOf(final);
    game.expect(
      named === undefined || winner === undefined ? named === winner : namesSeat(game, named, winner),
      'the final frame names the wrong winner',
    );
  }
}
