import type { Random } from '../../core/cards/random.ts';
import { BOTS, PACES, UNTILS } from '../../core/games/snap-options.ts';
import type { CommandData, Message, Person, Place } from '../../local/standin/discord.ts';
import type { Board } from './chronicle.ts';
import { type Evening, pick } from './evening.ts';
import { buttonId, buttonIds, gameOf, looksAlive } from './screen.ts';

const MAX_TRIES = 60;
const MAX_WAITS = 30;
/** Nobody waits longer than this at a board that stands still. */
const PATIENCE_MS = 60_000;

type Whim = (evening: Evening, place: Place, board: Board) => unknown;

/** What someone may do to a live board every ten seconds or so, and how likely it is. */
const WHIMS: [chance: number, Whim][] = [
  [0.05, (evening, place) => type(evening, anyone(evening), place, snap('board'))],
  [0.01, (evening, place, board) => type(evening, hostOf(evening, board), place, snap('stop'))],
  [0.02, (evening, place) => type(evening, anyone(evening), place, snap('start', { rounds: 3 }))],
  [0.03, (evening, _, board) => press(evening, hostOf(evening, board), board, 'Skip to end')],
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

/** Opens a game, and meddles with the channel's games for a while. */
export async function host(evening: Evening, place: Place, person: Person): Promise<void> {
  const { world, witness, people, random } = evening;
  const opponent = pick(random, [...people.filter((other) => other !== person), world.discord.bot]);
  const command =
    random() < 0.25 ? { name: 'war', options: { opponent } } : snap('start', snapOptions(random));
  let opened: Message | undefined;
  for (let tries = 0; !(opened && gameOf(opened)) && tries < MAX_TRIES; tries++) {
    await world.clock.sleep(random() * 8000);
    opened = await type(evening, person, place, command);
  }
  witness.expect(opened !== undefined && gameOf(opened) !== undefined, 'no game could be opened');
  await meddle(evening, place);
}

async function meddle(evening: Evening, place: Place): Promise<void> {
  const { world, random } = evening;
  for (let waits = 0; waits < MAX_WAITS; waits++) {
    await world.clock.sleep(random() * 20_000);
    const board = newestBoard(evening, place);
    if (!board || !looksAlive(board.message)) return;
    for (const [chance, whim] of WHIMS) if (random() < chance) await whim(evening, place, board);
    if (world.clock.now() - board.changedAt > PATIENCE_MS) await pressAnything(evening, board);
  }
}

/** The host presses one of the board's buttons. */
export async function pressAnything(evening: Evening, board: Board): Promise<void> {
  const button = pick(evening.random, buttonIds(board.message));
  if (button) await evening.world.discord.press(hostOf(evening, board), board.message.id, button);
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

/** Presses the first of these buttons that the board has. */
async function press({ world }: Evening, person: Person, board: Board, ...labels: string[]): Promise<void> {
  const [button] = labels.flatMap((label) => buttonId(board.message, label) ?? []);
  if (button) await world.discord.press(person, board.message.id, button);
}

function newestBoard({ chronicle }: Evening, { channel }: Place): Board | undefined {
  return [...chronicle.boards.values()].findLast(
    ({ message, isDeleted }) => message.channel_id === channel && !isDeleted && gameOf(message),
  );
}

function hostOf({ chronicle, people }: Evening, { game }: Board): Person {
  return people.find(({ id }) => id === chronicle.acts.get(game)?.user) as Person;
}

function anyone({ random, people }: Evening): Person {
  return pick(random, people);
}

function snapOptions(random: Random): CommandData['options'] {
  return {
    players: 2 + Math.floor(random() * 6),
    rounds: 5 + Math.floor(random() * 30),
    mode: pick(random, ['race', 'race', 'race', 'classic']),
    pace: pick(random, PACES),
    until: pick(random, UNTILS),
    bots: pick(random, BOTS),
  };
}
