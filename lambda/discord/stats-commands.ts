import { type Person, scopeOf } from '../referee/game.ts';
import { hasPlayed } from '../referee/stats.ts';
import type { CommandSpec } from './command-spec.ts';
import { linesFor } from './languages/catalogue.ts';
import { type Request, tell } from './request.ts';
import { post, type Reply, whisper } from './responses.ts';
import { fitName } from './views/names.ts';
import { leaderboardView, statsView } from './views/stats.ts';

const LEADERS = { wins: 10, fastest: 5 } as const;

export const STATS_COMMANDS: CommandSpec[] = [
  {
    name: 'snap stats',
    describe: ({ commands }) => commands.stats,
    options: { user: { allowed: 'user', describe: ({ commands }) => commands.user } },
    run: (request, { user }) => stats(request, (user as Person | undefined) ?? request.caller.person),
  },
  { name: 'snap leaderboard', describe: ({ commands }) => commands.leaderboard, run: leaderboard },
];

async function stats(request: Request, person: Person): Promise<Reply> {
  const { ports, caller, lines } = request;
  const row = await ports.records.loadStats(person.id, scopeOf(caller.place));
  if (!row || !hasPlayed(row)) return tell(lines.stats.none(fitName(person.name)));
  return whisper(statsView(request, person.name, row));
}

async function leaderboard({ ports, caller: { place }, lines }: Request): Promise<Reply> {
  const wins = await ports.records.ranking(scopeOf(place), 'wins', LEADERS.wins);
  if (wins.length === 0) return tell(lines.stats.empty);
  const fastest = await ports.records.ranking(scopeOf(place), 'fastest', LEADERS.fastest);
  return post(leaderboardView(linesFor(place.locale), wins, fastest));
}
