import type { LoggedShout } from '../../core/games/shout-log.ts';
import type { Lines } from '../discord/languages/en.ts';
import { type Look, small } from '../discord/views/message.ts';
import { fitName } from '../discord/views/names.ts';
import type { Result } from '../referee/rules.ts';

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
}

type Ranking = 'ranked' | 'unrankedOptions' | 'tooFewMatches' | 'tooFewShouters';

function rankingOf({ hasRankedOptions, matches, shouts }: Race): Ranking {
  if (!hasRankedOptions) return 'unrankedOptions';
  if (matches.size < LEAST_MATCHES) return 'tooFewMatches';
  const shouters = new Set(shouts.filter(({ round }) => matches.has(round)).map(({ seat }) => seat));
  return shouters.size < LEAST_SHOUTERS ? 'tooFewShouters' : 'ranked';
}

/** A void game's own line says that it does not count. */
export function rankingLines({ final }: Lines, race: Race): string[] {
  return race.isVoid || race.people === 0 ? [] : [small(final[rankingOf(race)])];
}

export function raceResults(race: Race, isRanked: boolean = rankingOf(race) === 'ranked'): Result[] {
  const { matches, winners } = race;
  const isTimed = ({ round }: LoggedShout): boolean => !race.guessed.includes(round);
  return Array.from({ length: race.people }, (_, seat): Result => {
    if (race.isVoid) return { totals: {}, bestMs: null, ranked: null };
    const shouts = race.shouts.filter((shout) => shout.seat === seat);
    const snaps = race.snaps.filter((shout) => shout.seat === seat);
    const right = shouts.filter((shout) => matches.has(shout.round) && isTimed(shout));
    const wrong = shouts.filter(({ round }) => !matches.has(round)).length;
    const wins = Number(winners.length === 1 && winners[0] === seat);
    const times = snaps.filter(isTimed).map(({ ms }) => ms);
    return {
      totals: { games: 1, wins, snaps: snaps.length, wrongShouts: wrong, totalMs: totalMs(snaps) },
      bestMs: times.length > 0 ? Math.min(...times) : null,
      ranked: isRanked ? { wins, right: right.length, wrong, totalMs: totalMs(right) } : null,
    };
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

export function fastestLines({ lines, names }: Look, race: Race): string[] {
  const fastest = fastestOf(race);
  return fastest
    ? [`⚡ ${lines.final.fastest(fitName(names[fastest.seat] ?? ''), lines.seconds(fastest.ms))}`]
    : [];
}
