import type { Act } from '../chronicle.ts';
import { textOf } from '../screen.ts';
import { CALLS_OFF, type Case, type Credit } from './case.ts';

/** What the replay of any game of shouts holds. */
export interface RaceScript {
  shouts: [round: number, seat: number, ms: number][];
  /** Rounds whose times count for no speed. */
  guessed: number[];
  resigned?: number;
}

interface Ending {
  /** The rounds that had a match. */
  matches: Set<number>;
  /** The seat of each shout that won a round. */
  snappers: number[];
  winner: number | undefined;
  wasStopped: boolean;
  hasRankedOptions: boolean;
  isOffSpeedList?: boolean;
}

/** Checks why a race ended and whether it was ranked, and gives what each seat has earned. */
export function creditRace(game: Case<RaceScript>, ending: Ending): Credit[] {
  const { users, shouts, guessed, resigned } = game.replay;
  const { matches, snappers, winner } = ending;
  if (resigned !== undefined) {
    const didResign = game.acts.some(({ did, user }) => did === '/snap stop' && user === users[resigned]);
    game.expect(didResign && winner !== resigned, 'a resignation is false');
  } else if (ending.wasStopped) {
    const isVoided = ({ did, user }: Act): boolean =>
      CALLS_OFF.includes(did) && !(did === '/snap stop' && users.includes(user));
    game.expect(game.acts.some(isVoided), 'a game is void for no reason');
    return [];
  }

  const onMatches = shouts.filter(([round]) => matches.has(round));
  const isRanked =
    ending.hasRankedOptions && matches.size >= 3 && new Set(onMatches.map(([, seat]) => seat)).size >= 2;
  for (const final of game.finals)
    game.expect(/\bRanked\b/.test(textOf(final)) === isRanked, 'the final frame is wrong about the ranking');

  return users.map((_, seat) => {
    const wins = Number(seat === winner);
    const wrong = shouts.filter(([round, by]) => by === seat && !matches.has(round)).length;
    const right = onMatches.filter(([round, by]) => by === seat && !guessed.includes(round));
    const totalMs = right.reduce((sum, [, , ms]) => sum + ms, 0);
    const speed = ending.isOffSpeedList
      ? { right: 0, wrong: 0, totalMs: 0 }
      : { right: right.length, wrong, totalMs };
    return {
      totals: {
        'snap.games': 1,
        'snap.wins': wins,
        'snap.snaps': snappers.filter((by) => by === seat).length,
        'snap.wrongShouts': wrong,
      },
      ranked: isRanked ? { wins, ...speed } : undefined,
    };
  });
}
