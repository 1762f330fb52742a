import type { LoggedShout } from '../../../core/games/shout-log.ts';
import type { Verdict } from '../../../core/games/standings.ts';
import { type Earning, earning } from '../../door/index.ts';
import { addRanked, SNAP_BOOK } from './race-book.ts';

const LEAST_SHOUTERS = 2;
const LEAST_MATCHES = 3;
const NO_SHOUTS = { right: 0, wrong: 0, totalMs: 0 };

/** A finished game in which people shouted at flips, as stats and the leaderboard see it. */
export interface Race {
  people: number;
  shouts: LoggedShout[];
  /** The rounds that had a match. */
  matches: Set<number>;
  /** The shouts that won something. */
  snaps: LoggedShout[];
  guessed: number[];
  verdict: Verdict;
  /** The options that keep it off the leaderboard, as in `rounds:12`. */
  unrankedOptions: string[];
  /** The leaderboard was reset while it ran. Replays from before unranked games counted for speed have no value. */
  wasReset?: boolean;
  /** Its matches take longer to spot than a pair, so only its win is ranked. */
  isOffSpeedList?: boolean;
}

type Ranking = 'ranked' | 'void' | 'unrankedOptions' | 'wasReset' | 'tooFewMatches' | 'tooFewShouters';

export function rankingOf({ verdict, unrankedOptions, wasReset, matches, shouts }: Race): Ranking {
  if (verdict.kind === 'void') return 'void';
  if (unrankedOptions.length > 0) return 'unrankedOptions';
  if (wasReset) return 'wasReset';
  if (matches.size < LEAST_MATCHES) return 'tooFewMatches';
  const shouters = new Set(shouts.filter(({ round }) => matches.has(round)).map(({ seat }) => seat));
  return shouters.size < LEAST_SHOUTERS ? 'tooFewShouters' : 'ranked';
}

/**
 * Which lists a game counts on. Speed hangs on nothing that a player can do once it is open, such as resigning:
 * otherwise they could press blind, and keep only the games in which they were lucky.
 */
export function listsOf(race: Race): { wins: boolean; speed: boolean } {
  const speed = race.unrankedOptions.length === 0 && !race.isOffSpeedList && !race.wasReset;
  return { wins: rankingOf(race) === 'ranked', speed };
}

export function raceEarnings(race: Race, lists: ReturnType<typeof listsOf> = listsOf(race)): Earning[] {
  const { matches, verdict } = race;
  const isTimed = ({ round }: LoggedShout): boolean => !race.guessed.includes(round);
  return Array.from({ length: race.people }, (_, seat) => {
    const shouts = race.shouts.filter((shout) => shout.seat === seat);
    const snaps = race.snaps.filter((shout) => shout.seat === seat);
    const right = shouts.filter((shout) => matches.has(shout.round) && isTimed(shout));
    const wrong = shouts.filter(({ round }) => !matches.has(round)).length;
    const wins = Number(verdict.winner === seat);
    const times = snaps.filter(isTimed).map(({ ms }) => ms);
    const listed = {
      wins: lists.wins ? wins : 0,
      ...(lists.speed ? { right: right.length, wrong, totalMs: totalMs(right) } : NO_SHOUTS),
    };
    return earning(SNAP_BOOK, {
      ...(verdict.kind !== 'void' && {
        totals: (before) => ({
          games: before.games + 1,
          wins: before.wins + wins,
          snaps: before.snaps + snaps.length,
          wrongShouts: before.wrongShouts + wrong,
          totalMs: before.totalMs + totalMs(snaps),
          bestMs: times.length > 0 ? Math.min(before.bestMs ?? Infinity, ...times) : before.bestMs,
        }),
      }),
      ...(Object.values(listed).some(Boolean) && {
        standing: (before, day) => addRanked(before, listed, day),
      }),
    });
  });
}

function totalMs(shouts: LoggedShout[]): number {
  return shouts.reduce((sum, { ms }) => sum + ms, 0);
}

export function fastestOf({ snaps, guessed }: Race): LoggedShout | undefined {
  const [fastest] = snaps
    .filter(({ round }) => !guessed.includes(round))
    .sort((one, other) => one.ms - other.ms);
  return fastest;
}
