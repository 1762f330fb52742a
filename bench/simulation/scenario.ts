import { type Random, seededRandom } from '../../core/cards/random.ts';
import { BOTS, PACES, UNTILS } from '../../core/games/snap-options.ts';
import type { CommandData, Message, Person, Place } from '../../local/standin/discord.ts';
import { honest, masher } from '../players.ts';
import { type Guest, guests, watchFlips } from './audience.ts';
import { audit } from './audit.ts';
import { buttonId, gameOf, titleOf } from './screen.ts';
import { calm, hostile } from './weather.ts';
import { Witness } from './witness.ts';
import { World } from './world.ts';

const GUILD = '900000000000000001';
const PLACES: Place[] = ['800000000000000001', '800000000000000002'].map((channel) => ({
  channel,
  guild: GUILD,
}));
const MINUTE = 60_000;
const MAX_TRIES = 60;

export const GAMES_AN_EVENING = PLACES.length;

export interface Evening {
  broken: string[];
  /** Games that reached their final frame. The rest lapsed, were cancelled, or lost their board. */
  finished: number;
  rounds: number;
}

interface Party {
  world: World;
  witness: Witness;
  people: Guest[];
  random: Random;
}

/** The same people play in two channels at once, in a hostile world that then calms down. */
export async function simulateEvening(seed: string, observe?: (world: World) => void): Promise<Evening> {
  const random = seededRandom(`evening ${seed}`);
  const editedTimestamps = random() < 0.5;
  const world = await World.open({
    seed,
    inProcess: true,
    editedTimestamps,
    countEditsPerChannel: random() < 0.5,
  });
  try {
    const { clock, discord } = world;
    observe?.(world);
    const witness = new Witness(world);
    const people = guests([honest(1300), honest(1300), honest(1800), random() < 0.2 ? masher : honest(900)]);
    const party = { world, witness, people, random };
    const shouts = watchFlips(
      world,
      () => people,
      random,
      () => random() < 0.15,
    );

    world.weather = hostile(random, clock);
    await clock.finish(Promise.all(PLACES.map((place) => host(party, place))));
    world.weather = calm();
    await settleDown(party);

    const replays = await audit(world, witness, shouts, editedTimestamps);
    for (const place of PLACES) {
      const { message } = await clock.finish(
        discord.command({ id: '1', name: 'Newcomer' }, place, snap('start')),
      );
      witness.expect(message?.privateTo === undefined, 'a channel stayed locked');
    }
    const rounds = replays.reduce((sum, replay) => sum + (replay.game === 'snap' ? replay.played : 0), 0);
    return {
      broken: [...witness.broken, ...world.faults, ...discord.violations],
      finished: replays.length,
      rounds,
    };
  } finally {
    await world.database.close();
  }
}

/** Opens one game, gets people into it, and meddles with it for a while. */
async function host(party: Party, place: Place): Promise<void> {
  const { world, witness, people, random } = party;
  const [owner, ...others] = people as [Guest, ...Guest[]];
  const command =
    random() < 0.25 ? war(pick(random, [...others, world.discord.bot])) : snap('start', snapOptions(random));
  let board: Message | undefined;
  for (let tries = 0; !board?.components.length && tries < MAX_TRIES; tries++) {
    await world.clock.sleep(random() * 8000);
    board = (await world.discord.command(owner, place, command)).message;
  }
  const game = board && gameOf(board);
  witness.expect(game !== undefined, 'no game could be opened');
  if (!game) return;

  const press = (person: Person, label: string): Promise<unknown> =>
    pressOn(party, place, game, person, label);
  await Promise.all(
    others.map(async (person) => {
      await world.clock.sleep(random() * 4000);
      if (random() < 0.9) await Promise.all([press(person, 'Join'), press(person, 'Accept')]);
      if (random() < 0.05) await press(person, 'Leave');
    }),
  );
  if (random() < 0.8) await press(owner, 'Start');

  for (let waits = 0; waits < 30 && !witness.games.get(game)?.isFinished; waits++) {
    await world.clock.sleep(random() * 20_000);
    const whim = random();
    if (whim < 0.05) await world.discord.command(pick(random, people), place, snap('board'));
    else if (whim < 0.06) await world.discord.command(owner, place, snap('stop'));
    else if (whim < 0.08)
      await world.discord.command(pick(random, others), place, snap('start', { rounds: 3 }));
    else if (whim < 0.11) await press(owner, 'Skip to end');
    else if (whim < 0.115) world.discord.deleteMessage(boardOf(party, place, game)?.id ?? '');
    else if (witness.games.get(game)?.state.asleep) await nudge(party, place, game);
  }
}

/** In calm weather every game ends by itself, or waits for a press and ends after one. */
async function settleDown(party: Party): Promise<void> {
  const { world, witness } = party;
  const { clock } = world;
  for (let nudges = 0; nudges < 4; nudges++) {
    witness.expect(await clock.runUntil(() => clock.isIdle, 30 * MINUTE), 'a chain of ticks never ended');
    for (const [game, { state, isFinished }] of witness.games) {
      if (isFinished) continue;
      const place = { channel: state.channel, guild: GUILD };
      const board = boardOf(party, place, game);
      // Its first response was lost, or its last frame is showing though Discord never said so.
      if (!board || titleOf(board) === 'Game over') continue;
      witness.expect(state.asleep && nudges < 3, `a game is stuck on its ${state.frame.kind} frame`);
      await clock.finish(nudge(party, place, game));
    }
  }
}

/** Presses whatever should get a waiting game going. */
async function nudge(party: Party, place: Place, game: string): Promise<void> {
  const state = party.witness.games.get(game)?.state;
  const person = party.people.find(({ id }) => id === state?.host) as Guest;
  const board = boardOf(party, place, game);
  const label = ['Resume', 'Snap!', 'Start', 'Skip to end', 'Decline'].find(
    (text) => board && buttonId(board, text),
  );
  await (label
    ? pressOn(party, place, game, person, label)
    : party.world.discord.command(person, place, snap('board')));
}

async function pressOn(
  party: Party,
  place: Place,
  game: string,
  person: Person,
  label: string,
): Promise<void> {
  const board = boardOf(party, place, game);
  const button = board && buttonId(board, label);
  if (board && button) await party.world.discord.press(person, board.id, button);
}

function boardOf({ world }: Party, place: Place, game: string): Message | undefined {
  return world.discord.messages(place.channel).findLast((message) => gameOf(message) === game);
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

function snap(subcommand: string, options?: CommandData['options']): CommandData {
  return { name: 'snap', subcommand, options };
}

function war(opponent: Person): CommandData {
  return { name: 'war', options: { opponent } };
}

function pick<T>(random: Random, choices: readonly T[]): T {
  return choices[Math.floor(random() * choices.length)] as T;
}
