import type { LoggedShout } from '../../../core/games/shout-log.ts';
import type { Earning } from '../../game-kind.ts';
import { earning } from '../../referee/stats.ts';
import { addRanked, SNAP_BOOK } from './scorebook.ts';

const LEAST_SHOUTERS = 2;
const LEAST_MATCHES = 3;

/** A finished game in which people shouted at flips, as stats and the leaderboard see it. */
export interface Race {
  people: number;
  shouts: LoggedShout[];
  /** The rounds that had a match. */
  matches: Set<number>;
  /** The shouts that won something. */
  snaps: LoggedShout[];
  guessed: number[];
  winners: number[];
  /** It was stopped by someone who was not playing, or replaced. */
  isVoid: boolean;
  hasRankedOptions: boolean;
  /** Its matches take longer to spot than a pair, so only its win is ranked. */
  isOffSpeedList?: boolean;
}

type Ranking = 'ranked' | 'unrankedOptions' | 'tooFewMatches' | 'tooFewShouters';

export function rankingOf({ hasRankedOptions, matches, shouts }: Race): Ranking {
  if (!hasRankedOptions) return 'unrankedOptions';
  if (matches.size < LEAST_MATCHES) return 'tooFewMatches';
  const shouters = new Set(shouts.filter(({ round }) => matches.has(round)).map(({ seat }) => seat));
  return shouters.size < LEAST_SHOUTERS ? 'tooFewShouters' : 'ranked';
}

export function raceEarnings(race: Race, isRanked: boolean = rankingOf(race) === 'ranked'): Earning[] {
  const { matches, winners } = race;
  const isTimed = ({ round }: LoggedShout): boolean => !race.guessed.includes(round);
  return Array.from({ length: race.people }, (_, seat) => {
    if (race.isVoid) return earning(SNAP_BOOK, {});
    const shouts = race.shouts.filter((shout) => shout.seat === seat);
    const snaps = race.snaps.filter((shout) => shout.seat === seat);
    const right = shouts.filter((shout) => matches.has(shout.round) && isTimed(shout));
    const wrong = shouts.filter(({ round }) => !matches.has(round)).length;
    const wins = Number(winners.length === 1 && winners[0] === seat);
    const times = snaps.filter(isTimed).map(({ ms }) => ms);
    const ranked = race.isOffSpeedList
      ? { wins, right: 0, wrong: 0, totalMs: 0 }
      : { wins, right: right.length, wrong, totalMs: totalMs(right) };
    return earning(SNAP_BOOK, {
      totals: (before) => ({
        games: before.games + 1,
        wins: before.wins + wins,
        snaps: before.snaps + snaps.length,
        wrongShouts: before.wrongShouts + wrong,
        totalMs: before.totalMs + totalMs(snaps),
        bestMs: times.length > 0 ? Math.min(before.bestMs ?? Infinity, ...times) : before.bestMs,
      }),
      standing: isRanked ? (before, joinedAt) => addRanked(before, ranked, joinedAt) : undefined,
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
