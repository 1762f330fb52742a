import type { APIEmbedField } from 'discord.js';
import * as v from 'valibot';
import { FIRST_RATING, ratingChanges } from '../../../core/games/ranking.ts';
import type { TacticsSeat } from '../../../core/games/tactics.ts';
import {
  countFromZero,
  type Earning,
  earning,
  type Leaderboard,
  type PersonalRecord,
  type Ranking,
  type Reading,
  type Replay,
  type Scorebook,
} from '../../door/index.ts';
import { gamesIn, RESULTS, type Results, withResult } from '../../kit/scoring/results.ts';
import type { TacticsLines } from './lines/en.ts';
import { LINES } from './lines/index.ts';
import { endOf, type Rating, type StoredScript } from './state.ts';

/** For each pair, so that a friend or a second account cannot hand over a rating in an evening. */
export const RATED_GAMES_A_DAY = 3;
const LEAST_LISTED_GAMES = 3;
const RATINGS: Ranking = { name: 'rating', by: 'most' };

type Standing = { rating: number; games: number };

export const TACTICS_BOOK: Scorebook<Results, Standing, TacticsLines> = {
  name: 'tactics',
  totals: RESULTS,
  standing: v.object({ rating: v.optional(v.number(), FIRST_RATING), games: countFromZero }),
  entries: ({ rating, games }) => ({
    rating: { list: RATINGS.name, most: games >= LEAST_LISTED_GAMES ? rating : null },
  }),
  lines: LINES,
  played: gamesIn,
  fields,
  leaderboard: { name: 'war', periods: ['all'], holds: ({ stats }) => stats.ratingLists, show: leaderboard },
};

/** Works out both changes once, so that the final frame and every attempt to write them agree. */
export async function rate({ standings }: Reading, winner: TacticsSeat | null): Promise<Rating[]> {
  const players = await standings(TACTICS_BOOK);
  const [first = FIRST_RATING, second = FIRST_RATING] = players.map(({ standing }) => standing.rating);
  const changes = ratingChanges([first, second], winner);
  return players.map(({ standing, counts }, seat) =>
    counts ? { before: standing.rating, change: changes[seat] ?? 0 } : null,
  );
}

export function tacticsEarnings({ users, script }: Replay<StoredScript>): Earning[] {
  const { winner } = endOf(script);
  return users.map((_, seat) => {
    const rated = script.ratings?.[seat];
    return earning(TACTICS_BOOK, {
      totals: (before) => withResult(before, seat, winner),
      // Another game may have ended meanwhile, so the change is added to whatever the rating is now.
      standing: rated
        ? ({ rating, games }) => ({ rating: rating + rated.change, games: games + 1 })
        : undefined,
    });
  });
}

async function fields(
  { stats }: TacticsLines,
  record: PersonalRecord<Results, Standing>,
): Promise<APIEmbedField[]> {
  const { won, lost, drawn } = record.totals;
  const { rating, games } = record.standing;
  const own = await record.placeOn(RATINGS);
  const rated = `${stats.rating}: **${rating}**${own ? ` · ${stats.place(own.place)}` : ''}`;
  const rows = [stats.war(won, lost, drawn), ...(games > 0 ? [rated] : [])];
  return [{ name: '/war mode:tactics', value: rows.join('\n') }];
}

function leaderboard({ stats }: TacticsLines): Leaderboard {
  return {
    title: stats.leaderboard,
    lists: [
      { ...RATINGS, title: `⚔️ ${stats.ratings}`, length: 10, show: String, footnote: stats.ratingRule },
    ],
    empty: stats.noRatings,
  };
}
