import { standingsOf, winnerOf } from '../screen.ts';
import { type Case, namesSeat } from './case.ts';

const ROWS = 10;

/** Every final frame lists the best ten seats with these scores. Whoever resigned comes last. */
export function auditStandings(game: Case<{ resigned?: number }>, scores: number[]): void {
  const best = scores.filter((_, seat) => seat !== game.replay.resigned).sort((one, other) => other - one);
  const due = [...best, ...scores.filter((_, seat) => seat === game.replay.resigned)].slice(0, ROWS);
  for (const rows of game.finals.map(standingsOf)) {
    const shown = rows.map(({ score }) => score);
    game.expect(String(shown) === String(due), `the final standings are ${shown}, not ${due}`);
    for (const { name, score } of rows) {
      const isTheirs = scores.some((held, seat) => held === score && namesSeat(game, name, seat));
      game.expect(isTheirs, `the final frame gives ${name} another's score`);
    }
  }
}

/** Every final frame gives the win to this seat, or to nobody. */
export function auditWinner(game: Case<unknown>, winner: number | undefined): void {
  for (const named of game.finals.map(winnerOf)) {
    const isRight =
      named === undefined || winner === undefined ? named === winner : namesSeat(game, named, winner);
    game.expect(isRight, 'the final frame names the wrong winner');
  }
}
