import { DAY_MS } from '../../core/games/daily.ts';
import { DAILY } from '../../playground/daily-player.ts';
import type { Message, Person, Place } from '../../standin/discord.ts';
import { timeOf } from '../../standin/ids.ts';
import { buttonId, gameOf, showsMatch, textOf, titleOf } from '../screen.ts';
import { stateIn, storedItems } from '../stored.ts';
import { snap } from '../whims.ts';
import type { Witness } from '../witness.ts';
import type { World } from '../world.ts';

const LONGEST_MS = 30_000;
const MISTAKE_MS = 10_000;

interface Seen {
  at: number;
  message: string;
}

interface Try {
  user: string;
  isPractice: boolean;
  /** By flip, from 1: when it appeared on each message, and each press that answered it. */
  shown: (Seen & { flip: number; match: boolean })[];
  presses: (Seen & { flip: number; snap: boolean })[];
  results: string[];
}

interface Finished {
  user: string;
  day: number;
  ms: number;
}

interface Morning {
  world: World;
  witness: Witness;
  diary: DailyDiary;
  hasEditTimes: boolean;
  people: Person[];
  place: Place;
}

/** What people saw of their tries and pressed in them, with nothing taken from inside the bot. */
export class DailyDiary {
  readonly tries = new Map<string, Try>();
  readonly posts = new Map<string, Message>();

  constructor(private readonly world: World) {
    world.on('sent', (body) => {
      const { id, data, message } = JSON.parse(body);
      const [, game = '', flip, snap] = /^answer:(\d+):(\d+):(\d)/.exec(data.custom_id) ?? [];
      const press = { at: timeOf(id), message: message?.id, flip: Number(flip), snap: snap === '1' };
      this.tries.get(game)?.presses.push(press);
    });
    world.discord.onChange((message, isDeleted) => isDeleted || this.onScreen(message));
  }

  private onScreen(message: Message): void {
    const { id, privateTo: user, embeds } = message;
    if (!user) return void this.posts.set(id, message);
    const game = gameOf(message) ?? '';
    const flip = Number(/^Flip (\d+)/.exec(titleOf(message))?.[1]);
    if (buttonId(message, 'Replay')) this.tries.get(game)?.results.push(textOf(message));
    if (!flip) return;
    const isPractice = /^Practice/.test(embeds[0]?.footer?.text ?? '');
    const seen = this.tries.get(game) ?? { user, isPractice, shown: [], presses: [], results: [] };
    seen.shown.push({ at: this.world.clock.now(), message: id, flip, match: showsMatch(message) });
    this.tries.set(game, seen);
  }
}

/** Holds every time, place and streak against the presses made. It returns how many tries have been finished. */
export async function auditDailies(morning: Morning): Promise<number> {
  const { world, witness, diary } = morning;
  const items = await storedItems(world);
  const finished = new Map<string, Finished>();
  const spent = new Set<string>();
  for (const [id, seen] of diary.tries) {
    const day = Math.floor(timeOf(id) / DAY_MS);
    if (!seen.isPractice) {
      witness.expect(!spent.has(`${seen.user} ${day}`), 'someone had two tries at one daily');
      spent.add(`${seen.user} ${day}`);
    }
    const item = items.get(`replay#${id} replay`);
    witness.expect(!!item || seen.results.length === 0, 'a finished daily has no replay');
    if (!item) continue;
    witness.expect(!items.get(`game#${id} game`)?.state, 'a finished daily was never cleared away');
    const ms = auditTime(morning, seen, stateIn<{ script: { answers: Answer[] } }>(item).script.answers);
    if (!seen.isPractice) finished.set(id, { user: seen.user, day, ms });
  }

  const all = [...finished.values()];
  // While others were still playing, a result may have shown a better place than its last.
  for (const [id, own] of finished)
    for (const text of diary.tries.get(id)?.results ?? [])
      witness.expect(numberAfter('No. ', text) <= placeOf(own, all), 'a daily showed too low a place');
  const posts = [...diary.posts.values()].map((post) => `${titleOf(post)} ${textOf(post).split('\n')[0]}`);
  witness.expect(new Set(posts).size === posts.length, 'a daily was shared twice');
  await auditStandings(morning, all);
  return all.length;
}

interface Answer {
  snap: boolean;
  ms: number;
}

/** Each answer is a press that was made, and its time is the player's own. It returns the score. */
function auditTime({ witness, hasEditTimes }: Morning, seen: Try, answers: Answer[]): number {
  const of = <Event extends { flip: number }>(events: Event[], flip: number): Event[] =>
    events.filter((event) => event.flip === flip);
  let total = 0;
  witness.expect(answers.length === 20, `a daily ended after ${answers.length} flips`);
  for (const [index, { snap, ms }] of answers.entries()) {
    const [shown, before] = [of(seen.shown, index + 1), of(seen.presses, index)];
    const isPlain =
      hasEditTimes && shown.length === 1 && before.length === 1 && before[0]?.message === shown[0]?.message;
    const isExplained = of(seen.presses, index + 1).some((press) => {
      const appearedAt =
        shown.findLast(({ message, at }) => message === press.message && at <= press.at)?.at ?? 0;
      const least = Math.min(LONGEST_MS, press.at - appearedAt);
      // After a fault, or with no time for the edit, the bot knows only that the flip came after the last press.
      const most = isPlain ? least : Math.min(LONGEST_MS, press.at - (before[0]?.at ?? 0));
      return press.snap === snap && ms >= least - 1 && ms <= most + 1;
    });
    witness.expect(isExplained, `no press explains ${ms} ms for flip ${index + 1} of a daily`);
    total += ms + (snap === shown[0]?.match ? 0 : MISTAKE_MS);
  }
  for (const text of seen.results)
    witness.expect(text.startsWith(`# ${seconds(total)}\n`), `a daily of ${total} ms showed another time`);
  return total;
}

/** Asks the bot, as its players would, for today's list and for each one's place and streak. */
async function auditStandings(
  { world, witness, diary, people, place }: Morning,
  all: Finished[],
): Promise<void> {
  const { clock, discord } = world;
  const today = Math.floor(clock.now() / DAY_MS);
  for (const person of people) {
    const own = all.filter(({ user }) => user === person.id);
    const { message } = await clock.finish(discord.command(person, place, DAILY));
    const text = message ? textOf(message) : '';
    const todays = own.find(({ day }) => day === today);
    const due = [todays ? placeOf(todays, all) : 0, streakOf(own, today)];
    const shown = [numberAfter('No. ', text), numberAfter('Streak: \\*\\*', text)];
    // An unfinished try shows its flip, and neither of these.
    if (!message || !buttonId(message, 'Pass') || todays)
      witness.expect(`${shown}` === `${due}`, `a daily's place and streak are ${shown}, not ${due}`);
  }

  const asked = discord.command(people[0] as Person, place, snap('leaderboard', { game: 'daily' }));
  const { message } = await clock.finish(asked);
  diary.posts.delete(message?.id ?? '');
  const shown = (message?.embeds[0]?.fields ?? []).flatMap(({ value }) => value.match(/[\d.]+s$/gm) ?? []);
  const timesOn = (day: number): number[] =>
    all.flatMap((one) => (one.day === day ? one.ms : [])).sort((one, other) => one - other);
  const due = [...timesOn(today), ...timesOn(today - 1).slice(0, 1)].map(seconds);
  witness.expect(`${shown}` === `${due}`, `the daily's list shows ${shown}, not ${due}`);
}

function placeOf({ day, ms }: Finished, all: Finished[]): number {
  return 1 + all.filter((other) => other.day === day && other.ms < ms).length;
}

/** Walks the days up to today. A miss ends the run if it follows another within a week. */
function streakOf(own: Finished[], today: number): number {
  let [run, missed] = [0, -Infinity];
  for (let day = Math.min(...own.map(({ day }) => day)); day <= today; day++) {
    if (own.some((one) => one.day === day)) run++;
    else if (day < today && run > 0) [run, missed] = day - missed < 7 ? [0, -Infinity] : [run, day];
  }
  return run;
}

function numberAfter(label: string, text: string): number {
  return Number(new RegExp(`${label}(\\d+)`).exec(text)?.[1] ?? 0);
}

function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)}s`;
}
