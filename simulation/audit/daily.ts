import type { Message, Person, Place } from '../../standin/discord.ts';
import { timeOf } from '../../standin/ids.ts';
import { buttonId, gameOf, showsMatch, textOf, titleOf } from '../screen.ts';
import { stateIn, storedItems } from '../stored.ts';
import type { Witness } from '../witness.ts';
import type { World } from '../world.ts';
import type { Almanac } from './almanac.ts';
import type { Ledger } from './ledger.ts';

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
  isAudited?: boolean;
}

export interface Morning {
  world: World;
  witness: Witness;
  diary: DailyDiary;
  almanac: Almanac;
  ledger: Ledger;
  hasEditTimes: boolean;
  people: Person[];
  place: Place;
}

/** What people saw of their tries and pressed in them, with nothing taken from inside the bot. */
export class DailyDiary {
  readonly tries = new Map<string, Try>();
  readonly shared = new Map<string, Message>();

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
    if (!user) {
      if (textOf(message).includes('✅')) this.shared.set(id, message);
      return;
    }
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

/** Holds each newly finished try against the presses made, and enters it in the ledger. It returns how many count. */
export async function auditTries(morning: Morning): Promise<number> {
  const { world, witness, diary, almanac, ledger } = morning;
  const items = await storedItems(world);
  const finished: (Try & { day: number })[] = [];
  const spent = new Set<string>();
  for (const [id, seen] of diary.tries) {
    const { user, isPractice, results } = seen;
    const day = almanac.dayAt(timeOf(id));
    if (!isPractice) {
      witness.expect(!spent.has(`${user} ${day}`), 'someone had two tries at one daily');
      spent.add(`${user} ${day}`);
    }
    if (seen.isAudited) continue;
    const item = items.get(`replay#${id} replay`);
    witness.expect(!!item || results.length === 0, 'a finished daily has no replay');
    if (!item) continue;
    seen.isAudited = true;
    witness.expect(!items.get(`game#${id} game`)?.state, 'a finished daily was never cleared away');
    const tenths = auditTime(morning, seen, stateIn<{ script: { answers: Answer[] } }>(item).script.answers);
    if (isPractice) continue;
    ledger.enter({ user, day, startedAt: timeOf(id), tenths });
    finished.push({ ...seen, day });
  }

  // While others were still playing, a result may have shown a better place than its last.
  for (const { user, day, results } of finished)
    for (const text of results)
      witness.expect(
        numberAfter('Place \\w+: \\*\\*No. ', text) <= ledger.placeOn(day, user),
        'a daily showed too low a place',
      );
  const posts = [...diary.shared.values()].map((post) => `${titleOf(post)} ${textOf(post).split('\n')[0]}`);
  witness.expect(new Set(posts).size === posts.length, 'a daily was shared twice');
  return finished.length;
}

interface Answer {
  snap: boolean;
  ms: number;
}

/** Each answer is a press that was made, and its time is the player's own. It returns the score in tenths. */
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
  // The slowest of the twenty counts as the tenth of the other nineteen.
  const times = answers.map(({ ms }) => ms).sort((one, other) => one - other);
  const tenths = Math.round((total - (times[19] ?? 0) + (times[9] ?? 0)) / 100);
  for (const text of seen.results)
    witness.expect(
      text.startsWith(`# ${seconds(tenths)}\n`),
      `a daily of ${seconds(tenths)} showed another time`,
    );
  return tenths;
}

export function numberAfter(label: string, text: string): number {
  return Number(new RegExp(`${label}(\\d+)`).exec(text)?.[1] ?? 0);
}

export function seconds(tenths: number): string {
  return `${(tenths / 10).toFixed(1)}s`;
}
