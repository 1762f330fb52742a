import { DAILY } from '../../playground/daily-player.ts';
import type { CommandData, Message, Person } from '../../standin/discord.ts';
import { buttonId, textOf } from '../screen.ts';
import { snap } from '../whims.ts';
import { monthNameOf } from './almanac.ts';
import { type Morning, numberAfter, seconds } from './daily.ts';

const LATEST_CHAMPIONS = 3;

/** Asks the bot, as its players would, for every list and for each one's own figures, and holds them to the ledger. */
export async function auditLists(morning: Morning): Promise<void> {
  const { world, almanac, ledger, people } = morning;
  const today = almanac.dayAt(world.clock.now());
  ledger.settle(today);
  for (const person of people) await auditPerson(morning, person, today);
  // Those commands may have finished giving a title, which the index shows a moment later.
  await world.clock.run(world.indexLagMs);
  await auditDay(morning, today);
  await auditMonth(morning, 'month', today);
  await auditMonth(morning, 'last-month', today);
}

async function auditPerson(morning: Morning, person: Person, today: number): Promise<void> {
  const { witness, ledger } = morning;
  const message = await ask(morning, DAILY, person);
  // An unfinished try shows its flip, and no figures.
  if (!message || !buttonId(message, 'Pass')) {
    const shown = ['Place today: \\*\\*No. ', 'Streak: \\*\\*'].map((label) =>
      numberAfter(label, message ? textOf(message) : ''),
    );
    const due = [ledger.placeOn(today, person.id), ledger.streakOf(person.id, today)];
    witness.expect(`${shown}` === `${due}`, `a daily's place and streak are ${shown}, not ${due}`);
  }

  const stats = await ask(morning, snap('stats'), person);
  const shown = rowsOf(stats, /Champion/).sort();
  const due = ledger.titles.flatMap(({ month, user }) => (user === person.id ? month : [])).sort();
  witness.expect(`${shown}` === `${due}`, `someone's titles are ${shown}, not ${due}`);
}

async function auditDay(morning: Morning, today: number): Promise<void> {
  const { witness, ledger } = morning;
  const message = await ask(morning, snap('leaderboard', { game: 'daily' }));
  const shown = rowsOf(message, /today|Yesterday/).map((row) => row.split(' · ')[1]);
  const winners = ledger.day(today - 1).filter(({ user }) => ledger.placeOn(today - 1, user) === 1);
  const due = [...ledger.day(today), ...winners].map(({ tenths }) => seconds(tenths));
  witness.expect(`${shown}` === `${due}`, `the daily's list shows ${shown}, not ${due}`);
}

async function auditMonth(morning: Morning, period: 'month' | 'last-month', today: number): Promise<void> {
  const { witness, ledger, people } = morning;
  const nameOf = (user: string): string | undefined => people.find(({ id }) => id === user)?.name;
  const month = monthNameOf(period === 'month' ? today : today - new Date(today * 86_400_000).getUTCDate());
  const message = await ask(morning, snap('leaderboard', { game: 'daily', period }));
  const expectRows = (title: RegExp, due: string[]): void => {
    const shown = rowsOf(message, title).sort();
    witness.expect(`${shown}` === `${due.sort()}`, `the list for ${month} shows ${shown}, not ${due}`);
  };

  const rows = ledger.month(month);
  expectRows(
    new RegExp(month),
    rows.map(({ user, total, days }) => {
      const place = 1 + rows.filter((other) => other.total > total).length;
      return `${place} ${nameOf(user)} · ${total.toLocaleString('en-US')}${days >= 20 ? ' ⭐' : ''}`;
    }),
  );
  const titles = ledger.titles.filter(({ user }) => !ledger.keptOff.has(user));
  const latest = [...new Set(titles.map(({ month }) => month))].slice(-LATEST_CHAMPIONS);
  expectRows(
    /Champions/,
    titles.flatMap(({ month, user }) =>
      latest.includes(month) ? `${nameOf(user)} · ${month.slice(0, 3)} ${month.slice(-4)}` : [],
    ),
  );
  if (!message?.embeds[0] || period !== 'month') return;
  const [shown, due] = [numberAfter('streak: \\*\\*', textOf(message)), ledger.serverStreak(today)];
  witness.expect(shown === due, `the server's streak is ${shown}, not ${due}`);
}

async function ask(
  { world, place, people }: Morning,
  command: CommandData,
  person = people[0] as Person,
): Promise<Message | undefined> {
  return (await world.clock.finish(world.discord.command(person, place, command))).message;
}

/** The rows of the fields with this title, as plain text. */
function rowsOf(message: Message | undefined, title: RegExp): string[] {
  const fields = message?.embeds[0]?.fields?.filter(({ name }) => title.test(name)) ?? [];
  return fields.flatMap(({ value }) => value.split('\n')).map((row) => row.replace(/[*`]/g, '').trim());
}
