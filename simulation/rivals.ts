import { type Random, seededRandom } from '../core/cards/random.ts';
import { BOTS } from '../core/games/snap-options.ts';
import { buttonIds } from '../playground/board-reading.ts';
import type { Message, Person, Place } from '../standin/discord.ts';
import { NoticeAudit } from './audit/notices.ts';
import { auditTactics, TacticsDiary } from './audit/tactics.ts';
import { pick } from './evening.ts';
import { buttonId, gameOf, handOf, isGameOver, looksAlive, textOf } from './screen.ts';
import { calm, hostile } from './weather.ts';
import { Witness } from './witness.ts';
import { World } from './world.ts';

const GUILD = '900000000000000001';
const PEOPLE = ['Bob', 'Sue', 'Zed'].map((name, seat) => ({ id: `70000000000000000${seat}`, name }));
/** By place in `PEOPLE`. Someone alone plays the computer. */
const PAIRS = [[0, 1], [0, 2], [1]];
const GAMES_A_PAIR = 4;
const STORMY_STEPS = 120;
/** Enough for two people who never look at the same moment to play out a whole game. */
const CALM_STEPS = 60;
const HOUR_MS = 3_600_000;
const LONGEST_WAIT_MS = 6 * HOUR_MS;
/** Long enough to lose on time, if the other player presses Claim. */
const LONGEST_ABSENCE_MS = 72 * HOUR_MS;

/** A person's side of one rivalry, which has two channels of its own. */
interface Side {
  person: Person;
  opponent: Person;
  places: Place[];
  bots: string;
  isAwayUntil: number;
}

/** Pairs play series of tactics over hours, in a hostile world, and finish what is open once it has calmed down. */
export async function simulateRivals(
  seed: string,
  observe?: (world: World) => void,
  store: 'dynamodb' | 'sqlite' = 'dynamodb',
): Promise<{ finished: number; notices: number; claims: number; broken: string[] }> {
  const random = seededRandom(`rivals ${seed}`);
  const world = await World.open({
    seed,
    inProcess: true,
    sqlite: store === 'sqlite',
    editedTimestamps: random() < 0.5,
  });
  const { clock, discord } = world;
  const [witness, diary] = [new Witness(world), new TacticsDiary(world)];
  const calls = new NoticeAudit(world, witness);
  observe?.(world);
  const rivalries = PAIRS.map((pair, index) => {
    const people = pair.map((seat) => PEOPLE[seat] as Person);
    const places = [0, 1].map((other) => ({ channel: `8000000000000000${other}${index}`, guild: GUILD }));
    const bots = pick(random, BOTS);
    return people.map((person, seat) => ({
      person,
      opponent: people[1 - seat] ?? discord.bot,
      places,
      bots,
      isAwayUntil: 0,
    }));
  });
  const posted = new Map<string, Message>();
  discord.onChange((message, isDeleted) =>
    isDeleted ? posted.delete(message.id) : message.privateTo || posted.set(message.id, message),
  );
  const isCutOff = (): boolean => calls.outages.some(({ to }) => clock.now() < to);

  async function playOut(sides: Side[], isStormy: boolean): Promise<void> {
    const messages = (): Message[] =>
      [...posted.values()].filter(
        (message) =>
          sides[0]?.places.some(({ channel }) => channel === message.channel_id) && gameOf(message),
      );
    // A game whose board was deleted must come back when its challenge is typed again.
    if (!isStormy && sides[0]) await challenge(world, sides[0], random);
    for (let steps = 0; steps < (isStormy ? STORMY_STEPS : CALM_STEPS); steps++) {
      const finished = new Set(messages().filter(isGameOver).map(gameOf)).size;
      if (isStormy ? finished >= GAMES_A_PAIR : !messages().some(looksAlive)) return;
      const isWaiting = sides.some(({ isAwayUntil }) => clock.now() < isAwayUntil);
      const isLong = isStormy && (isWaiting || random() < 0.1);
      await clock.sleep(isLong ? random() * LONGEST_WAIT_MS : 2000 + random() * 5000);
      if (isLong && !isCutOff() && random() < 0.03)
        calls.outages.push({ from: clock.now(), to: clock.now() + random() * LONGEST_WAIT_MS });
      while (isCutOff()) await clock.sleep(HOUR_MS);
      const spreadMs = random() < 0.3 ? 100 : 20_000;
      await Promise.all(
        sides.map(async (side) => {
          await clock.sleep(random() * spreadMs);
          const board = messages().findLast((message) => isStormy || looksAlive(message));
          if (isStormy && clock.now() < side.isAwayUntil) return;
          if (isStormy && isWaiting && board && random() < 0.5)
            await press(world, side, board, buttonId(board, 'Claim'), random);
          else if (isStormy) await meddle(world, side, board, messages(), random);
          else if (board) await playOn(world, side, board, random);
        }),
      );
    }
    witness.expect(isStormy, 'a game of tactics could not be finished though nothing was failing');
  }

  for (const isStormy of [true, false]) {
    const weather = isStormy ? hostile(random, clock) : calm();
    const refused = { thereMs: 1, backMs: 1, fault: 'refused' } as const;
    world.weather = {
      ...weather,
      fate: (service) => (service === 'discord' && isCutOff() ? refused : weather.fate(service)),
    };
    await clock.finish(
      Promise.all(rivalries.map((sides) => playOut(sides, isStormy))),
      2 * STORMY_STEPS * LONGEST_WAIT_MS,
    );
    world.weather = calm();
    witness.expect(
      await clock.runUntil(() => clock.isIdle, LONGEST_ABSENCE_MS),
      'a chain of ticks never ended',
    );
  }
  const finished = await auditTactics({ world, witness, diary, people: PEOPLE, guild: GUILD });
  return {
    finished,
    notices: calls.notices.length,
    claims: calls.claims,
    broken: [...witness.broken, ...world.faults, ...discord.violations],
  };
}

/** Mostly plays, and sometimes types the command again, looks away for days, or presses anything on any board. */
async function meddle(
  world: World,
  side: Side,
  board: Message | undefined,
  all: Message[],
  random: Random,
): Promise<unknown> {
  const { clock, discord } = world;
  const { person } = side;
  const luck = random();
  if (luck < 0.015 && side.opponent !== discord.bot)
    side.isAwayUntil = clock.now() + random() * LONGEST_ABSENCE_MS;
  else if (luck < 0.02 && board) discord.deleteMessage(board.id);
  else if (luck < 0.03) return answerOwnCommand(world, side, 'games', random);
  else if (luck < 0.035) return answerOwnCommand(world, side, 'stop', random);
  if (luck < 0.15) return;
  if (!board || luck < 0.19) return challenge(world, side, random);
  if (luck < 0.25) {
    const any = pick(random, all);
    return press(world, side, any, pick(random, [...handOf(any, 0), ...buttonIds(any).slice(-2)]), random);
  }
  const isAsked = textOf(board).includes(`**${person.name}**, really`);
  const whim = luck < 0.3 ? 'Claim' : isAsked && pick(random, ['Yes, resign', 'Play on']);
  const button = buttonId(board, 'Rematch') ?? (whim && buttonId(board, whim));
  return button ? press(world, side, board, button, random) : playOn(world, side, board, random);
}

function challenge(
  { discord }: World,
  { person, opponent, places, bots }: Side,
  random: Random,
): Promise<unknown> {
  return discord.command(person, pick(random, places), {
    name: 'war',
    options: { opponent, mode: 'tactics', bots },
  });
}

/** Mutes or unmutes in `/snap games`, or confirms `/snap stop`. */
async function answerOwnCommand(
  { discord }: World,
  { person, places }: Side,
  subcommand: 'games' | 'stop',
  random: Random,
): Promise<void> {
  const { message } = await discord.command(person, pick(random, places), { name: 'snap', subcommand });
  const button = message && buttonIds(message).find((id) => /^(mute|stop):/.test(id));
  if (message && button) await discord.press(person, message.id, button);
}

async function playOn(world: World, side: Side, board: Message, random: Random): Promise<void> {
  const seat = textOf(board).includes(`♠\` **${side.person.name}`) ? 0 : 1;
  const hand = handOf(board, random() < 0.1 ? 1 - seat : seat);
  await press(world, side, board, buttonId(board, 'Accept') ?? pick(random, hand), random);
}

/** A double click hits whatever has taken the button's place. */
async function press(
  { clock, discord }: World,
  { person }: Side,
  board: Message,
  button: string | undefined,
  random: Random,
): Promise<void> {
  if (!button) return;
  const slot = buttonIds(board).indexOf(button);
  if (random() < 0.1)
    clock.after(100 + random() * 300, () => {
      const now = discord.messages(board.channel_id).find(({ id }) => id === board.id);
      const next = now?.components.flatMap((row) => row.components)[slot];
      return next?.custom_id && !next.disabled && discord.press(person, board.id, next.custom_id);
    });
  await discord.press(person, board.id, button);
}
