import { type Random, seededRandom } from '../core/cards/random.ts';
import { buttonIds } from '../playground/board-reading.ts';
import { DAILY } from '../playground/daily-player.ts';
import type { Message, Person } from '../standin/discord.ts';
import { Almanac } from './audit/almanac.ts';
import { auditTries, DailyDiary } from './audit/daily.ts';
import { auditLists } from './audit/daily-lists.ts';
import { Ledger } from './audit/ledger.ts';
import { changeZone, clearSomething } from './club-admin.ts';
import { pick } from './evening.ts';
import { logNormal } from './players.ts';
import { buttonId, showsMatch } from './screen.ts';
import { calm, hostile } from './weather.ts';
import { snap } from './whims.ts';
import { Witness } from './witness.ts';
import { World } from './world.ts';

const PLACE = { channel: '800000000000000001', guild: '900000000000000001' };
const PEOPLE = ['Bob', 'Sue', 'Zed'].map((name, seat) => ({ id: `70000000000000000${seat}`, name }));
/** Each is just before a month's end. Clocks change in some zone within the five weeks after it. */
const FIRST_DAYS = ['2027-02-27', '2027-03-30', '2027-09-29', '2027-10-30'];
const HOUR_MS = 3_600_000;
/** The last try of a month can be finished for an hour, and its champion is named five minutes after that. */
const SETTLED_AFTER_MS = 66 * 60_000;
/** People arrive this long before or after midnight, at most. */
const SPREAD_MS = 60_000;
const MAX_STEPS = 200;
const QUIET_WITHIN_MS = 30 * 60_000;

/**
 * People play the daily around several midnights, in a hostile world that calms down for each morning's audit. By
 * day, the server may move to another zone or have something cleared.
 */
export async function simulateDailies(
  seed: string,
  observe?: (world: World) => void,
  store: 'dynamodb' | 'sqlite' = 'dynamodb',
  nights = 4,
): Promise<{ finished: number; titles: number; broken: string[] }> {
  const random = seededRandom(`dailies ${seed}`);
  const hasEditTimes = random() < 0.5;
  const world = await World.open({
    seed,
    inProcess: true,
    sqlite: store === 'sqlite',
    editedTimestamps: hasEditTimes,
  });
  world.indexLagMs = random() < 0.5 ? 2000 : 0;
  const { clock, discord } = world;
  const [witness, diary] = [new Witness(world), new DailyDiary(world)];
  observe?.(world);

  async function spendNight(person: Person): Promise<void> {
    if (random() < 0.2) return;
    await clock.sleep(random() * 2 * SPREAD_MS);
    await visit(world, person, random);
    if (random() < 0.4) await visit(world, person, random);
  }

  const almanac = new Almanac();
  const ledger = new Ledger(almanac);
  const morning = { world, witness, diary, almanac, ledger, hasEditTimes, people: PEOPLE, place: PLACE };

  async function inHostileWeather(act: (person: Person) => Promise<unknown>): Promise<void> {
    world.weather = hostile(random, clock);
    await clock.finish(Promise.all(PEOPLE.map(act)));
    await calmDown();
  }

  async function calmDown(): Promise<void> {
    world.weather = calm();
    witness.expect(await clock.runUntil(() => clock.isIdle, QUIET_WITHIN_MS), 'a chain of ticks never ended');
  }

  await clock.run(Date.parse(pick(random, FIRST_DAYS)) - clock.now());
  await clock.finish(changeZone(morning, random));
  let finished = 0;
  for (let night = 0; night < nights; night++) {
    const midnight = almanac.nextMidnight(clock.now() + SPREAD_MS);
    await clock.run(midnight - SPREAD_MS - clock.now());
    await inHostileWeather(spendNight);
    await clock.run(Math.max(0, midnight + SETTLED_AFTER_MS - clock.now()));
    // On the first of a month they all set about settling the last, and some are cut off.
    await inHostileWeather((person) => discord.command(person, PLACE, snap('leaderboard')));
    finished += await auditTries(morning);
    await auditLists(morning);

    await clock.run(random() * 20 * HOUR_MS);
    // A short run has more happen each day, and a long one lets totals grow.
    const luck = random() * Math.sqrt(nights);
    if (luck < 0.5) await clock.finish(changeZone(morning, random));
    else if (luck < 1) await clock.finish(clearSomething(morning, random));
    await calmDown();
  }
  return {
    finished,
    titles: ledger.titles.length,
    broken: [...witness.broken, ...world.faults, ...discord.violations],
  };
}

/** Someone types the command and presses on, through any fault, until they have a result or walk away. */
async function visit({ clock, discord }: World, person: Person, random: Random): Promise<void> {
  const look = async (): Promise<Message | undefined> =>
    (await discord.command(person, PLACE, DAILY)).message;
  const current = (id?: string): Message | undefined =>
    discord.messages(PLACE.channel).find((message) => message.id === id && message.components.length > 0);

  /** A double click hits whatever has taken the button's place. */
  async function press(message: Message, label: string): Promise<void> {
    const button = buttonId(message, label) ?? '';
    const slot = buttonIds(message).indexOf(button);
    if (random() < 0.1)
      clock.after(100 + random() * 300, () => {
        const next = buttonIds(current(message.id) ?? message)[slot];
        return next && discord.press(person, message.id, next);
      });
    await discord.press(person, message.id, button);
  }

  let id: string | undefined;
  for (let steps = 0; steps < MAX_STEPS && random() > 0.003; steps++) {
    await clock.sleep(logNormal(1500, random) + (random() < 0.01 ? 40_000 : 0));
    const screen = current(id);
    if (!screen || random() < 0.02) {
      if (id) discord.deleteMessage(id);
      id = (await look())?.id;
    } else if (buttonId(screen, 'Pass')) {
      await press(screen, showsMatch(screen) !== random() < 0.05 ? 'Snap!' : 'Pass');
    } else if (buttonId(screen, 'Start')) {
      const other = random() < 0.3 ? await look() : undefined;
      if (other && buttonId(other, 'Start'))
        await Promise.all([press(screen, 'Start'), press(other, 'Start')]);
      else await press(screen, random() < 0.1 ? 'Practice' : 'Start');
    } else if (buttonId(screen, 'Share')) {
      for (let shares = 0; shares < 2 && random() < 0.6; shares++) await press(screen, 'Share');
      return;
    } else await press(screen, 'Today’s try');
  }
}
