import type { Act } from '../chronicle.ts';
import { textOf } from '../screen.ts';
import { CALLS_OFF, type Case, type Credit } from './case.ts';

const RESET_MS = 3000;

/** What the replay of any game of shouts holds. */
export interface RaceScript {
  shouts: [round: number, seat: number, ms: number][];
  /** Rounds whose times count for no speed. */
  guessed: number[];
  resigned?: number;
  wasReset: boolean;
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
  }
  const isVoid = ending.wasStopped && resigned === undefined;
  const isResetKnown = auditReset(game);
  const mayCount = ending.hasRankedOptions && !game.replay.wasReset;
  const isTimed = mayCount && !ending.isOffSpeedList;

  const onMatches = shouts.filter(([round]) => matches.has(round));
  const isRanked =
    mayCount && !isVoid && matches.size >= 3 && new Set(onMatches.map(([, seat]) => seat)).size >= 2;
  for (const text of isResetKnown ? game.finals.map(textOf) : []) {
    game.expect(/\bRanked\b/.test(text) === isRanked, 'the final frame is wrong about the ranking');
    const isForSpeedAlone = isTimed && !isRanked && shouts.length > 0;
    game.expect(text.includes('speed list') === isForSpeedAlone, 'the final frame is wrong about speed');
  }

  return users.map((_, seat) => {
    const wins = Number(seat === winner);
    const wrong = shouts.filter(([round, by]) => by === seat && !matches.has(round)).length;
    const right = onMatches.filter(([round, by]) => by === seat && !guessed.includes(round));
    const totalMs = right.reduce((sum, [, , ms]) => sum + ms, 0);
    const speed = isTimed ? { right: right.length, wrong, totalMs } : { right: 0, wrong: 0, totalMs: 0 };
    const snaps = snappers.filter((by) => by === seat).length;
    const totals = { 'snap.games': 1, 'snap.wins': wins, 'snap.snaps': snaps, 'snap.wrongShouts': wrong };
    return { totals: isVoid ? {} : totals, ranked: { wins: isRanked ? wins : 0, ...speed } };
  });
}

/** Says whether every final frame had to agree on a reset: one that came as the game ended may go either way. */
function auditReset(game: Case<RaceScript>): boolean {
  const lastFlipAt = Math.max(...[...game.flips.values()].map(({ landedAt }) => landedAt));
  // A reset is tried until it works, and is stored within the 3 s that its answer may take.
  const isCertain = (game.resets.at(-1)?.at ?? Infinity) + RESET_MS < lastFlipAt;
  const isPossible = game.resets.length > 0;
  game.expect(game.replay.wasReset ? isPossible : !isCertain, 'the replay is wrong about a reset');
  return isCertain || !game.replay.wasReset;
}
