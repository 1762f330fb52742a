// What a game may read of one server. It needs nobody's visit, so a scheduled post can use it too.

import { dayIn } from '../calendar.ts';
import type { Club, Scorebook } from '../door/index.ts';
import { once } from '../once.ts';
import { serverStreak } from './annals.ts';
import { leadersOf, listOf } from './leaderboard.ts';
import type { ListRules, RecordStore, Server } from './records.ts';
import { latestChampions, type Settled, settle } from './titles.ts';

/** A headcount stops here, which keeps it to one small read. */
const MOST_COUNTED = 5000;

export interface OpenClub extends Club {
  rules(): Promise<ListRules>;
  /** Names the champions of any month that is over. */
  settle(): Promise<Settled>;
}

/** The server's list rules and annals are each read once, when they are first needed. */
export function clubOf(records: RecordStore, books: Scorebook[], server: Server): OpenClub {
  const { scope, calendar, now } = server;
  const today = dayIn(calendar, now);
  const rules = once(() => records.listRules(scope));
  const settled = once(() => settle(records, books, server));
  return {
    calendar,
    today,
    now,
    rules,
    settle: settled,
    leaders: async (book, ranking, length) =>
      leadersOf(records, book, listOf(scope, await rules(), book, ranking), length),
    headcount: async (book, ranking) =>
      (await records.ranking(listOf(scope, await rules(), book, ranking), MOST_COUNTED)).length,
    streak: async () => serverStreak((await settled()).annals, today, calendar),
    champions: async () => latestChampions(records, scope, await rules(), (await settled()).crowned),
  };
}
