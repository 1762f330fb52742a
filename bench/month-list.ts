import { dayAt, monthOf } from '../lambda/calendar.ts';
import { DAILY_BOOK } from '../lambda/games/daily/scorebook.ts';
import { snap } from '../simulation/whims.ts';
import { World } from '../simulation/world.ts';
import { PLACE } from './club.ts';

/** Fills a month with this many players, and counts the storage calls of showing its list. */
export async function callsForMonthList(players: number): Promise<number> {
  const world = await World.open({ seed: 'month', inProcess: true, sqlite: true });
  const { clock, discord, stores } = world;
  const month = monthOf(dayAt(clock.now()));
  for (let number = 1; number <= players; number++) {
    const held = { month, points: { 1: 1 + (number % 100), 2: 1 + (number % 97) } };
    const stats = {
      ...{ user: `${number}`, scope: PLACE.guild, name: `Player ${number}` },
      ...{ rev: 0, forgottenAt: 0, recent: [], season: 0, resetAt: 0, totals: {} },
      standings: { daily: month % 2 === 0 ? { evenMonth: held } : { oddMonth: held } },
    };
    await stores.records.saveStats(stats);
    await stores.records.saveLists(stats, DAILY_BOOK);
  }

  let calls = 0;
  world.on('storage', () => calls++);
  const list = snap('leaderboard', { game: 'daily', period: 'month' });
  const { message } = await clock.finish(discord.command({ id: '1', name: 'Reader' }, PLACE, list));
  await world.database.close();
  if (message?.embeds[0]?.fields?.[0]?.value.split('\n').length !== 10)
    throw new Error('the list was not shown');
  return calls;
}
