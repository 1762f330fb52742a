import type { APIEmbedField } from 'discord.js';
import * as v from 'valibot';
import { FIRST_RATING, ratingChanges } from '../../../core/games/ranking.ts';
import type { TacticsSeat } from '../../../core/games/tactics.ts';
import { post, type Reply, type Request, tell } from '../../discord/request.ts';
import { listFields } from '../../discord/views/stats.ts';
import type { Earning, Scorebook } from '../../door/index.ts';
import { COLOUR, message } from '../../drawing/message.ts';
import { RESULTS, type Results, withResult } from '../../kit/scoring/results.ts';
import { linesIn } from '../../languages/catalogue.ts';
import { scopeOf, seatedAt } from '../../referee/game.ts';
import { leadersOf, placeOn, scoreOn } from '../../referee/leaderboard.ts';
import { type List, type RecordStore, type Replay, type Stats, skipUnreadable } from '../../referee/ports.ts';
import { earning, standingOf, totalsOf } from '../../referee/stats.ts';
import { countFromZero } from '../../store/items.ts';
import { together } from '../../together.ts';
import { LINES, say } from './lines/index.ts';
import { endOf, type Rating, type StoredScript, type TacticsGame } from './state.ts';

const LEAST_LISTED_GAMES = 3;
const LEADERS = 10;
const LIST = 'rating';

export const TACTICS_BOOK: Scorebook<Results, { rating: number; games: number }> = {
  name: 'tactics',
  listedAs: 'war',
  totals: RESULTS,
  standing: v.object({ rating: v.optional(v.number(), FIRST_RATING), games: countFromZero }),
  entries: ({ rating, games }) => ({
    [LIST]: { list: LIST, most: games >= LEAST_LISTED_GAMES ? rating : null },
  }),
  fields,
  leaderboard,
};

/** Works out both changes once, so that the final frame and every attempt to write them agree. */
export async function rate(
  records: RecordStore,
  game: TacticsGame,
  winner: TacticsSeat | null,
): Promise<Rating[]> {
  const scope = scopeOf(game.venue);
  const { season, barred } = await records.listRules(scope);
  const players = await together(game.people, async (person) => {
    const user = person.id;
    const stats = await records.loadStats(user, scope).catch(skipUnreadable);
    const clearedAt = Math.max(season, stats?.resetAt ?? 0, await records.forgottenAt(user));
    const before = standingOf(TACTICS_BOOK, stats, season).rating;
    return { before, isRated: seatedAt(game, person) > clearedAt && !barred.includes(user) };
  });
  const [first = FIRST_RATING, second = FIRST_RATING] = players.map(({ before }) => before);
  const changes = ratingChanges([first, second], winner);
  return players.map(({ before, isRated }, seat) =>
    isRated ? { before, change: changes[seat] ?? 0 } : null,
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

async function fields(request: Request, stats: Stats): Promise<APIEmbedField[]> {
  if (!stats.totals[TACTICS_BOOK.name]) return [];
  const { stats: labels } = await linesIn(LINES, request.locale);
  const list = await listHere(request);
  const { won, lost, drawn } = totalsOf(TACTICS_BOOK, stats);
  const { rating, games } = standingOf(TACTICS_BOOK, stats, list.season);
  const place =
    scoreOn(TACTICS_BOOK, list, stats) && (await placeOn(request.ports.records, list, stats.user, rating));
  const rated = `${labels.rating}: **${rating}**${place ? ` · ${labels.place(place)}` : ''}`;
  const rows = [labels.war(won, lost, drawn), ...(games > 0 ? [rated] : [])];
  return [{ name: '/war mode:tactics', value: rows.join('\n') }];
}

/** A rating has no months, so there is one list whatever the period. */
async function leaderboard(request: Request): Promise<Reply> {
  const leaders = await leadersOf(request.ports.records, TACTICS_BOOK, await listHere(request), LEADERS);
  if (leaders.length === 0)
    return tell(
      request,
      say(({ stats }) => stats.noRatings),
    );
  const { stats } = await linesIn(LINES, request.caller.venue.locale);
  return post(
    message({
      title: stats.leaderboard,
      color: COLOUR.gold,
      fields: listFields([{ title: `⚔️ ${stats.ratings}`, leaders, show: String }]),
      footer: { text: stats.ratingRule },
    }),
  );
}

async function listHere({ ports, caller }: Request): Promise<List> {
  const scope = scopeOf(caller.venue);
  return { scope, season: await ports.records.season(scope), name: LIST, by: 'most' };
}
