import { leastRankedRounds } from '../../core/games/ranking.ts';
import { replaySnap, type SnapScript } from '../../core/games/record.ts';
import type { Flip, Outcome, SnapEnd } from '../../core/games/snap-events.ts';
import { markedRanksOf, ranksOf, roundOf, type Screen, takenRowsOf, titleOf, verdictOf } from '../screen.ts';
import { type Case, type Credit, namesSeat } from './case.ts';
import { auditStandings, auditWinner } from './final.ts';
import { creditRace, type RaceScript } from './race.ts';
import { auditShouts } from './shouts.ts';

type SnapCase = Case<Omit<SnapScript, 'shouts'> & RaceScript>;

interface Round {
  flip: Flip;
  outcomes: Outcome[];
  /** The people whose shouts count. */
  heard: string[];
}

/** The replay's shouts must be presses that were made, and played again they must give what the board showed. */
export function auditSnap(game: SnapCase): Credit[] {
  const { rounds, end } = playAgain(game);
  const wasStopped = end.reason === 'stopped';
  const isDecided = end.winners.length === 1 && (!wasStopped || game.replay.resigned !== undefined);
  const winner = isDecided ? end.winners[0] : undefined;
  for (const {
    flip: { round, match, skipped },
    heard,
  } of rounds)
    if (!skipped) auditShouts(game, { round, match, heard, isAwaited: match });
  auditFrames(game, rounds);
  auditStandings(game, end.counts);
  auditWinner(game, winner);

  const { mode, players, until, rounds: most } = game.replay.options;
  const usualUntil = players >= 5 ? 'last-standing' : 'first-out';
  return creditRace(game, {
    matches: new Set(rounds.flatMap(({ flip }) => (flip.match ? [flip.round] : []))),
    snappers: rounds.flatMap(({ outcomes: [first] }) => (first?.type === 'snap' ? [first.seat] : [])),
    winner,
    wasStopped,
    hasRankedOptions: mode === 'race' && until === usualUntil && most >= leastRankedRounds(players),
  });
}

function playAgain({ replay }: SnapCase): { rounds: Round[]; end: SnapEnd } {
  const shouts = replay.shouts.map(([round, seat, ms]) => ({ round, seat, ms }));
  const rounds: Round[] = [];
  const fined = new Set<number>();
  for (const event of replaySnap({ ...replay, shouts })) {
    if (event.type === 'end') return { rounds, end: event };
    if (event.type === 'deal') continue;
    if (event.type === 'flip') {
      const heard = replay.users.filter((_, seat) => event.counts[seat] && !fined.has(seat));
      rounds.push({ flip: event, outcomes: [], heard });
      if (event.match) fined.clear();
      continue;
    }
    rounds.at(-1)?.outcomes.push(event);
    if (event.type === 'wrongShout' && replay.options.mode === 'race') fined.add(event.seat);
  }
  throw new Error('a game of Snap has no end');
}

function auditFrames(game: SnapCase, rounds: Round[]): void {
  let open: Round | undefined;
  for (const frame of game.story.frames) {
    const number = roundOf(frame);
    if (number !== undefined) {
      open = rounds[number - 1];
      game.expect(
        number <= rounds.length + 1,
        `round ${number} was shown, and the replay ends long before it`,
      );
      const cards = open ? [...open.flip.tops, open.flip.poolTop] : [];
      const ranks = cards.flatMap((card) => card?.slice(0, -1) ?? []);
      game.expect(!open || String(ranksOf(frame)) === String(ranks), `round ${number} showed other cards`);
      game.expect(markedRanksOf(frame).length === 0, `round ${number} gave its match away`);
    }
    const verdict = verdictOf(frame);
    if (!verdict) continue;
    const outcome = open?.outcomes[0];
    const isTrue =
      outcome?.type === verdict && (outcome.type !== 'snap' || namesSeat(game, titleOf(frame), outcome.seat));
    game.expect(isTrue, `the replay of round ${open?.flip.round} differs from the board`);
    if (open) auditMarks(game, frame, open.flip, verdict === 'snap');
  }
}

function auditMarks(game: SnapCase, frame: Screen, { round, tops, poolTop }: Flip, wasWon: boolean): void {
  const ranks = [...tops, poolTop].map((card) => card?.slice(0, -1));
  const isPaired = (rank?: string): boolean => !!rank && ranks.indexOf(rank) !== ranks.lastIndexOf(rank);
  const isTaken = (rank: string | undefined, row: number): boolean =>
    wasWon && (isPaired(rank) || (!!rank && row === tops.length));
  const taken = ranks.flatMap((rank, row) => (isTaken(rank, row) ? [row] : []));
  game.expect(
    String(markedRanksOf(frame)) === String(ranks.filter(isPaired)),
    `round ${round} marks other cards`,
  );
  game.expect(String(takenRowsOf(frame)) === String(taken), `round ${round} marks other piles`);
}
