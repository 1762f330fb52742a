import type { Random } from '../core/cards/random.ts';
import { MATCH_RULES } from '../core/games/match-rules.ts';
import { BOTS, PACES, UNTILS } from '../core/games/snap-options.ts';
import { buttonIds } from '../playground/board-reading.ts';
import type { CommandData, Message, Person, Place } from '../standin/discord.ts';
import { AS_MODERATOR, asMemberWithout } from '../standin/interaction-payload.ts';
import type { Board } from './chronicle.ts';
import { type Evening, PASSER_BY, pick } from './evening.ts';
import { buttonId, gameOf, looksAlive } from './screen.ts';

const MAX_TRIES = 60;
const MAX_WAITS = 30;
/** Nobody waits longer than this at a board that stands still. */
const PATIENCE_MS = 60_000;

type Whim = (evening: Evening, place: Place, board: Board) => unknown;

/** What someone may do to a live board every ten seconds or so, and how likely it is. */
const WHIMS: [chance: number, Whim][] = [
  [0.05, (evening, place) => typeAnywhere(evening, anyone(evening), place, snap('board'))],
  [0.01, (evening, place, board) => type(evening, hostOf(evening, board), place, snap('stop'))],
  [
    0.003,
    (evening, place) => type(evening, { ...PASSER_BY, permissions: AS_MODERATOR }, place, snap('stop')),
  ],
  [0.02, (evening, place) => type(evening, anyone(evening), place, snap('start', { rounds: 3 }))],
  [0.03, (evening, _, board) => press(evening, hostOf(evening, board), board, 'Skip to end')],
  [0.02, ({ world }, _, board) => world.discord.removeEmbeds(board.message.id)],
  [0.02, (evening, _, board) => pressAnything(evening, PASSER_BY, board)],
  [0.01, (evening, _, board) => hammer(evening, anyone(evening), board)],
  [0.005, ({ world }, _, board) => world.discord.deleteMessage(board.message.id)],
];

/** Has people answer every lobby and challenge that appears. */
export function joinGames(evening: Evening): void {
  const { world, chronicle, people, random } = evening;
  const seen = new Set<string>();

  async function gather(board: Board): Promise<void> {
    const host = hostOf(evening, board);
    const guests = people.filter((person) => person !== host);
    await Promise.all(
      guests.map(async (person) => {
        await world.clock.sleep(random() * 4000);
        if (random() < 0.9) await press(evening, person, board, 'Join', 'Accept');
        if (random() < 0.05) await press(evening, person, board, 'Leave');
      }),
    );
    if (random() < 0.8) await press(evening, host, board, 'Start');
  }

  world.discord.onChange(({ id }) => {
    const board = chronicle.boards.get(id);
    if (!board || seen.has(board.game)) return;
    seen.add(board.game);
    void gather(board);
  });
}

/** Someone opens a game. People meddle with it, and may play again. */
export async function host(evening: Evening, place: Place): Promise<void> {
  const { world, witness, random } = evening;
  let isOpen = false;
  for (let tries = 0; !isOpen && tries < MAX_TRIES; ) {
    await world.clock.sleep(random() * 8000);
    const person = anyone(evening);
    const reply = await typeAnywhere(evening, person, place, opening(evening, person));
    isOpen = reply !== undefined && !reply.privateTo && gameOf(reply) !== undefined;
    // One outage can follow another for longer than any number of tries would last.
    if (!world.weather.hasOutage()) tries++;
  }
  witness.expect(isOpen, 'no game could be opened');
  await meddle(evening, place);

  const board = newestBoard(evening, place);
  if (!board || random() > 0.2) return;
  await Promise.all(
    [hostOf(evening, board), anyone(evening)].map(async (person) => {
      await world.clock.sleep(random() * 5000);
      await press(evening, person, board, pick(random, ['Rematch', 'Rematch', 'Rematch', 'Replay']));
    }),
  );
  await meddle(evening, place);
}

function opening({ world, people, crowd, random }: Evening, person: Person): CommandData {
  if (random() < (crowd.length > 0 ? 0.7 : 0.15))
    return snap('party', {
      rounds: random() < 0.25 ? 30 : 3 + Math.floor(random() * 12),
      pace: pick(random, PACES),
      ...(random() < 0.4 && { rule: pick(random, [...MATCH_RULES, 'today']) }),
    });
  const opponent = pick(random, [...people.filter((other) => other !== person), world.discord.bot]);
  return random() < 0.25 ? { name: 'war', options: { opponent } } : snap('start', snapOptions(random));
}

async function meddle(evening: Evening, place: Place): Promise<void> {
  const { world, random } = evening;
  for (let waits = 0; waits < MAX_WAITS; waits++) {
    await world.clock.sleep(random() * 20_000);
    const board = newestBoard(evening, place);
    if (!board || !looksAlive(board.message)) return;
    for (const [chance, whim] of WHIMS) if (random() < chance) await whim(evening, place, board);
    if (world.clock.now() - board.drawnAt > PATIENCE_MS) await pressAnything(evening, anyone(evening), board);
  }
}

export async function pressAnything(
  { world, random }: Evening,
  person: Person,
  { message }: Board,
): Promise<void> {
  const button = pick(random, buttonIds(message));
  if (button) await world.discord.press(person, message.id, button);
}

/** Presses more often than a frame has room for. */
async function hammer({ world }: Evening, person: Person, { message }: Board): Promise<void> {
  const button = buttonId(message, 'Snap!');
  for (let presses = 0; button && presses < 20; presses++) {
    void world.discord.press(person, message.id, button);
    await world.clock.sleep(80);
  }
}

export function snap(subcommand: string, options?: CommandData['options']): CommandData {
  return { name: 'snap', subcommand, options };
}

async function type(
  { world }: Evening,
  person: Person,
  place: Place,
  command: CommandData,
): Promise<Message | undefined> {
  return (await world.discord.command(person, place, command)).message;
}

/** Now and then the reply is forced private, for a reason that the bot can see or for one that it cannot. */
function typeAnywhere(
  evening: Evening,
  person: Person,
  place: Place,
  command: CommandData,
): Promise<Message | undefined> {
  const luck = evening.random();
  if (luck < 0.05) return type(evening, person, { ...place, forcesPrivate: true }, command);
  const permissions = luck < 0.08 ? asMemberWithout('SEND_MESSAGES') : undefined;
  return type(evening, { ...person, permissions }, { ...place, userInstall: luck < 0.15 }, command);
}

/** Presses the first of these buttons that the board has. A double click hits whatever has taken its place. */
async function press(
  { world, random }: Evening,
  person: Person,
  board: Board,
  ...labels: string[]
): Promise<void> {
  const [button] = labels.flatMap((label) => buttonId(board.message, label) ?? []);
  if (!button) return;
  const slot = buttonIds(board.message).indexOf(button);
  if (random() < 0.15) {
    world.clock.after(100 + random() * 300, () => {
      const next = buttonIds(board.message)[slot];
      return next && world.discord.press(person, board.message.id, next);
    });
  }
  await world.discord.press(person, board.message.id, button);
}

function newestBoard({ chronicle }: Evening, { channel }: Place): Board | undefined {
  return [...chronicle.boards.values()].findLast(
    ({ message, isDeleted }) => message.channel_id === channel && !isDeleted && gameOf(message),
  );
}

function hostOf({ chronicle, people }: Evening, { game }: Board): Person {
  return people.find(({ id }) => id === chronicle.acts.get(game)?.user) ?? PASSER_BY;
}

export function anyone({ random, people }: Evening): Person {
  return pick(random, people);
}

/** Each is sometimes left unset, and three games in ten have none at all. */
function snapOptions(random: Random): CommandData['options'] {
  if (random() < 0.3) return {};
  const options = {
    players: 2 + Math.floor(random() * 6),
    rounds: random() < 0.03 ? 100 : 5 + Math.floor(random() * 30),
    mode: pick(random, ['race', 'race', 'race', 'classic']),
    pace: pick(random, PACES),
    until: pick(random, UNTILS),
    bots: pick(random, BOTS),
  };
  return Object.fromEntries(Object.entries(options).filter(() => random() < 0.85));
}
