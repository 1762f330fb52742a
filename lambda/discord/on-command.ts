import { isHeard } from '../../core/games/snap.ts';
import { EARLIEST_SHOUT_MS, PACE_MS, START_OPTIONS, withDefaults } from '../../core/games/snap-options.ts';
import type { Caller, Refusal } from '../referee/caller.ts';
import { type Changed, change, type Move } from '../referee/change.ts';
import { discordTime, isEnding, type SnapGame, scopeOf } from '../referee/game.ts';
import { askToMove, stop } from '../referee/moves.ts';
import { shout } from '../referee/shout.ts';
import { timeOf } from '../referee/snowflake.ts';
import { gamesFinished } from '../referee/stats.ts';
import { type Desk, refuse, tell } from './desk.ts';
import type { Command } from './interaction.ts';
import { linesFor } from './languages/catalogue.ts';
import { startSnap, startWar } from './open-game.ts';
import { post, type Reply, whisper } from './responses.ts';
import { arrivingView } from './views/board.ts';
import { forgetView, helpView } from './views/help.ts';
import { fitName } from './views/names.ts';
import { leaderboardView, statsView } from './views/stats.ts';

/** Only the dealer learns when a flip appeared, so a reply allows this long from when it was saved. */
const USUAL_EDIT_MS = 300;
const LEADERS = { wins: 10, fastest: 5 } as const;

const HANDLERS = new Map<string, (desk: Desk, command: Command) => Promise<Reply> | Reply>([
  ['snap start', start],
  ['snap shout', shoutByCommand],
  ['snap board', board],
  ['snap stop', stopGame],
  ['snap stats', stats],
  ['snap leaderboard', leaderboard],
  ['snap help', ({ lines, privacyPolicyUrl }) => whisper(helpView(lines, privacyPolicyUrl))],
  ['snap forget', ({ lines }) => whisper(forgetView(lines))],
  ['war', war],
]);

export async function onCommand(desk: Desk, command: Command): Promise<Reply> {
  return HANDLERS.get(command.name)?.(desk, command) ?? refuse(desk, 'unknownCommand');
}

async function start(desk: Desk, { options }: Command): Promise<Reply> {
  const { badOption, range, oneOf } = desk.lines.replies;
  for (const [name, allowed] of Object.entries(START_OPTIONS)) {
    if (!options.has(name)) continue;
    const value = options.get(name);
    if ('min' in allowed) {
      const fits = Number.isInteger(value) && Number(value) >= allowed.min && Number(value) <= allowed.max;
      if (!fits) return tell(badOption(name, range(allowed.min, allowed.max)));
    } else if (!allowed.some((choice) => choice === value)) {
      return tell(badOption(name, oneOf(allowed.join(', '))));
    }
  }
  return startSnap(desk, withDefaults(Object.fromEntries(options)));
}

async function war(desk: Desk, { options, users }: Command): Promise<Reply> {
  const { caller, lines } = desk;
  const named = users.get(options.get('opponent'));
  if (!named) return tell(lines.replies.badOption('opponent', lines.replies.someone));
  if (named.id === caller.person.id) return refuse(desk, 'selfChallenge');
  if (named.id === caller.application) return startWar(desk, null);
  return named.isBot ? refuse(desk, 'botChallenge') : startWar(desk, { id: named.id, name: named.name });
}

async function shoutByCommand(desk: Desk): Promise<Reply> {
  const { ports, caller, lines } = desk;
  const id = await ports.games.holderOf(caller.channel);
  if (id === null) return refuse(desk, 'noGame');
  const result = await shout(ports, id, caller);
  if (result === 'woke') return tell(lines.replies.resumed);
  if (result !== 'stored') return refuse(desk, result === 'over' ? 'noGame' : result);
  const game = await ports.games.load(id);
  return tell(lines.replies[game?.kind === 'snap' ? shoutReply(game, caller) : 'tooLate']);
}

/** Says whether the shout will be heard, never whether it was right. */
function shoutReply(
  game: SnapGame,
  { id, person }: Caller,
): 'shouted' | 'tooLate' | 'notHeard' | 'notDealing' {
  const { frame, play, people, drawnAt } = game;
  if (frame.kind !== 'flip') return frame.kind === 'result' || isEnding(game) ? 'tooLate' : 'notDealing';
  const ms = timeOf(id) - discordTime(game, drawnAt);
  if (ms < EARLIEST_SHOUT_MS || ms > PACE_MS[play.options.pace] + USUAL_EDIT_MS) return 'tooLate';
  const seat = people.findIndex((seated) => seated.id === person.id);
  return isHeard(play, { seat, ms: EARLIEST_SHOUT_MS }) ? 'shouted' : 'notHeard';
}

async function board(desk: Desk): Promise<Reply> {
  if (desk.repliesArePrivate) return refuse(desk, 'privateBoard');
  const moved = await changeHere(desk, askToMove);
  return typeof moved === 'string' ? refuse(desk, moved) : post(arrivingView(moved.game, desk.emojis));
}

async function stopGame(desk: Desk): Promise<Reply> {
  const stopped = await changeHere(desk, stop);
  return typeof stopped === 'string' ? refuse(desk, stopped) : tell(desk.lines.replies.stopped);
}

async function changeHere({ ports, caller }: Desk, move: Move): Promise<Changed | Refusal> {
  const id = await ports.games.holderOf(caller.channel);
  const changed = id === null ? 'over' : await change(ports, id, caller, move);
  return changed === 'over' ? 'noGame' : changed;
}

async function stats({ ports, caller, lines }: Desk, { options, users }: Command): Promise<Reply> {
  const person = options.has('user') ? users.get(options.get('user')) : caller.person;
  if (!person) return tell(lines.replies.badOption('user', lines.replies.someone));
  const row = await ports.records.loadStats(person.id, scopeOf(caller));
  if (!row || gamesFinished(row) === 0) return tell(lines.stats.none(fitName(person.name)));
  return whisper(statsView(lines, person.name, row));
}

async function leaderboard({ ports, caller, lines }: Desk): Promise<Reply> {
  const wins = await ports.records.ranking(scopeOf(caller), 'wins', LEADERS.wins);
  if (wins.length === 0) return tell(lines.stats.empty);
  const fastest = await ports.records.ranking(scopeOf(caller), 'fastest', LEADERS.fastest);
  return post(leaderboardView(linesFor(caller.boardLocale), wins, fastest));
}
