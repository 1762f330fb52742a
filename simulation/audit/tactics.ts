import { dealTactics, endTactics, type TacticsScript } from '../../core/games/tactics.ts';
import { computerBid } from '../../core/games/tactics-computer.ts';
import type { Message, Person } from '../../standin/discord.ts';
import { timeOf } from '../../standin/ids.ts';
import { gameOf, handOf, isGameOver, roundOf, textOf, winnerOf } from '../screen.ts';
import { stateIn, storedItems } from '../stored.ts';
import type { Witness } from '../witness.ts';
import type { World } from '../world.ts';

const DAY_MS = 86_400_000;
/** After this long, faults no longer hold back a finished game's ratings. */
const SETTLED_MS = 30 * 60_000;
/** The lines that may differ between the frames of a round. They have no digit but in a time, so cannot name a card. */
const STATUS =
  /^(?:(?:⏳|✅|🏳️|-# Blue|-# Unrated)\D+?|-# First to 28 points wins|-# (?:\u200b|\D+<t:\d+:R>))$/gmu;

interface Press {
  id: string;
  at: number;
  user: string;
  action: string;
  game: string;
  round: number;
  card: number;
}

interface Stored {
  id: string;
  users: string[];
  joined: number[];
  script: TacticsScript & { ratings?: { before: number; change: number }[] };
}

interface Played extends Stored {
  winner: number | null;
  /** Of each seat, as the boards show them. */
  names: string[];
  endedAt: number;
  frames: { at: number; frame: Message }[];
  presses: Press[];
  expect(holds: boolean, problem: string): void;
}

interface Rivals {
  world: World;
  witness: Witness;
  diary: TacticsDiary;
  people: Person[];
  guild: string;
}

/** What people pressed and what the channel saw. */
export class TacticsDiary {
  readonly presses: Press[] = [];
  readonly frames: Played['frames'] = [];
  /** The games that have had a board deleted. */
  readonly deleted = new Set<string | undefined>();

  constructor(world: World) {
    const { discord, clock } = world;
    world.on('sent', (body) => {
      const { id, data, member } = JSON.parse(body);
      const [action, game, round, card] = data.custom_id?.split(':') ?? [];
      this.presses.push({
        id,
        at: timeOf(id),
        user: member.user.id,
        action,
        game,
        round: +round,
        card: +card,
      });
    });
    discord.onChange((frame, isDeleted) => {
      if (isDeleted) this.deleted.add(gameOf(frame));
      else if (!frame.privateTo) this.frames.push({ at: clock.now(), frame });
    });
  }
}

/** Holds each finished game, and then the ratings and series, against the diary. It returns how many finished. */
export async function auditTactics(rivals: Rivals): Promise<number> {
  const { world, witness, diary, people } = rivals;
  const items = await storedItems(world);
  const games = [...items.values()].flatMap((item): Played | [] => {
    if (item.sk !== 'replay') return [];
    const stored = stateIn<Stored>(item);
    const { id, users, script } = stored;
    const frames = diary.frames.filter(({ frame }) => gameOf(frame) === id);
    return {
      ...stored,
      frames,
      winner: endTactics(dealTactics(script.seed, script.bids), script).winner,
      names: [0, 1].map((seat) => people.find((person) => person.id === users[seat])?.name ?? '🤖'),
      endedAt: frames.find(({ frame }) => isGameOver(frame))?.at ?? Infinity,
      presses: diary.presses.filter(({ game }) => game === id),
      expect: (holds, problem) => witness.expect(holds, `tactics ${id.slice(-4)}: ${problem}`),
    };
  });
  for (const game of games) {
    game.expect(game.endedAt < Infinity || diary.deleted.has(game.id), 'no board showed the result');
    game.expect(!items.get(`game#${game.id} game`)?.state, 'it was never cleared away');
    auditChoices(game);
    auditFrames(game);
    auditSeries(rivals, game, games);
  }
  for (const person of people) {
    const row = items.get(`player#${person.id} stats#${rivals.guild}`);
    auditRecord(witness, person, games, row ? stateIn(row) : {});
  }
  return games.length;
}

/** Every card and every ending is one that its player pressed, and a choice that was shown never changed. */
function auditChoices({ users, names, script, frames, presses, expect }: Played): void {
  const { seed, bids, bots, resigned } = script;
  const by = (seat: number, action: string): Press[] =>
    presses.filter((press) => press.user === users[seat] && press.action === action);
  for (const [index, pair] of bids.entries()) {
    for (const seat of users.keys()) {
      const shown = frames.find(
        ({ frame }) => roundOf(frame) === index + 1 && textOf(frame).includes(`${names[seat]}** has chosen`),
      );
      const wasPressed = by(seat, 'bid').some(
        ({ round, card, at }) => round === index + 1 && card === pair[seat] && at <= (shown?.at ?? Infinity),
      );
      expect(wasPressed, `no press explains a card in round ${index + 1}`);
    }
    if (bots)
      expect(pair[1] === computerBid(dealTactics(seed, bids.slice(0, index)), bots), 'the computer peeked');
  }
  if (resigned !== undefined)
    expect([...by(resigned, 'concede'), ...by(resigned, 'stop')].length > 0, 'someone resigned unasked');
}

/** A frame holds what the rounds before it made public, and nothing else. */
function auditFrames({ script, names, winner, frames, expect }: Played): void {
  const { rounds } = dealTactics(script.seed, script.bids);
  const texts = new Map<number, string>();
  for (const { frame } of frames) {
    const round = isGameOver(frame) ? rounds.length + 1 : roundOf(frame);
    if (round === undefined) continue;
    const before = rounds.slice(0, round - 1);
    const scores = Array.from(textOf(frame).matchAll(/· (\d+) points/g), ([, points]) => points);
    const due = [0, 1].map((seat) => sum(before.map((one) => (one.winner === seat ? one.prize : 0))));
    expect(`${scores}` === `${due}`, `a board gave the score as ${scores}, not ${due}`);
    if (isGameOver(frame)) {
      const named = winnerOf(frame)?.split(' ')[0];
      expect(named === names[winner ?? -1], 'the final frame names the wrong winner');
      continue;
    }
    const text = textOf(frame).replace(STATUS, '');
    const hidesChoice = [0, 1].every((seat) => {
      const held = handOf(frame, seat).map((id) => Number(id.split(':')[3]));
      return held.length === 10 - round && before.every(({ bids }) => !held.includes(bids[seat] as number));
    });
    expect(hidesChoice && text === (texts.get(round) ?? text), `round ${round} gave a choice away`);
    texts.set(round, text);
    const toCome = /Prizes left: (.*)/.exec(text)?.[1]?.split(' ').map(Number) ?? [];
    expect(`${toCome}` === `${toCome.toSorted((one, other) => one - other)}`, 'the prizes’ order showed');
  }
}

function auditSeries({ witness, diary }: Rivals, game: Played, games: Played[]): void {
  const follows = (id: string): string | undefined => Object(witness.games.get(id)?.state).follows;
  const opener = diary.presses.find(({ id, action }) => id === game.id && action === 'rematch');
  game.expect(!opener || opener.game === follows(game.id), 'a rematch left its series');
  const firstOf = (id: string): string => {
    const before = follows(id);
    return before ? firstOf(before) : id;
  };
  const chain = games.filter(({ id }) => firstOf(id) === firstOf(game.id) && timeOf(id) <= timeOf(game.id));
  const winners = chain.length > 1 ? chain.flatMap(({ names, winner }) => names[winner ?? -1] ?? []) : [];
  const due = [...new Set(winners)].map((name) => `${name} ${winners.filter((won) => won === name).length}`);
  for (const { frame } of game.frames.filter(({ frame }) => isGameOver(frame))) {
    const shown = /^Series: (.*)/m.exec(textOf(frame))?.[1]?.split(' · ') ?? [];
    const wins = shown.filter((score) => !score.endsWith(' 0'));
    game.expect(`${wins.sort()}` === `${due.sort()}`, `the series shows ${shown}, not ${due}`);
  }
}

/** A game between people in which both played a card, and one of their first three of the day. */
function isToBeRated(game: Played, games: Played[]): boolean {
  const beganAt = ({ id, joined }: Played): number => timeOf(id) + Math.max(...joined);
  const dayOf = (one: Played): number => Math.floor(beganAt(one) / DAY_MS);
  const earlier = games.filter(
    (other) =>
      `${other.users.toSorted()}` === `${game.users.toSorted()}` &&
      dayOf(other) === dayOf(game) &&
      beganAt(other) < beganAt(game),
  );
  return !game.script.bots && game.script.bids.length > 0 && earlier.length < 3;
}

/** Each change is Elo's, is on every final frame, and is in the stored rating once. */
function auditRecord(
  witness: Witness,
  { id, name }: Person,
  games: Played[],
  stored: { totals?: { tactics?: object }; standings?: { tactics?: object } },
): void {
  const own = games.flatMap((game) => {
    const seat = game.users.indexOf(id);
    return seat < 0
      ? []
      : { ...game, seat, result: game.winner === null ? 0.5 : Number(game.winner === seat) };
  });
  const rated = own.flatMap((game) => {
    const [mine, theirs] = [game.seat, 1 - game.seat].map((seat) => game.script.ratings?.[seat]);
    game.expect(Boolean(mine) === isToBeRated(game, games), 'it was rated, or not, against the rule');
    return mine && theirs ? { ...game, ...mine, against: theirs.before } : [];
  });
  for (const game of rated) {
    const { before, change, against, result, endedAt, expect } = game;
    const elo = 32 * (result - 1 / (1 + 10 ** ((against - before) / 400)));
    expect(Math.abs(change - elo) <= 0.5, `a rating changed by ${change}, not ${elo}`);
    const row = `**${name}** ${before + change} (${change < 0 ? `−${-change}` : `+${change}`})`;
    for (const { frame } of game.frames)
      expect(!isGameOver(frame) || textOf(frame).includes(row), 'a final frame shows another rating');
    // A board can show its result long after the game ended, so the end is between its last round's frame and then.
    const lastAt = (one: typeof game): number => one.frames.findLast(({ frame }) => roundOf(frame))?.at ?? 0;
    const earlier = rated.filter((other) => other.endedAt < lastAt(game) - SETTLED_MS);
    const later = rated.filter((other) => lastAt(other) > endedAt + SETTLED_MS);
    if (earlier.length + later.length === rated.length - 1)
      expect(before === 1000 + sum(earlier.map((other) => other.change)), 'a game began from a wrong rating');
  }

  const count = (result: number): number => own.filter((game) => game.result === result).length;
  const due = JSON.stringify([
    own.length > 0 ? { won: count(1), lost: count(0), drawn: count(0.5) } : null,
    rated.length > 0 ? { rating: 1000 + sum(rated.map(({ change }) => change)), games: rated.length } : null,
  ]);
  const held = JSON.stringify([stored.totals?.tactics, stored.standings?.tactics]);
  witness.expect(held === due, `a record of tactics holds ${held}, not ${due}`);
}

function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
