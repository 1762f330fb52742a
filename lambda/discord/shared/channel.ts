// A channel holds one game of shouts at a time, and `/snap shout`, `board` and `stop` reach that game.

import type { Command, GameKind, Move } from '../../door/index.ts';
import { linkTo } from '../../drawing/message.ts';
import { say } from '../../kit/lines/index.ts';
import { JOIN } from '../../kit/seating/lobby.ts';
import { isIdle } from '../../kit/shouting/flips.ts';
import { type Caller, earliestShowing, type Game, isSeated, seatOf } from '../../referee/game.ts';
import { change, type Refused } from '../../referee/move.ts';
import { isSilenced, tickDueBy } from '../../referee/schedule.ts';
import { isShouted, onShouted, type ShoutedGame, shout } from '../../referee/shouts.ts';
import { isNewer, timeOf } from '../../snowflake.ts';
import { command } from '../commands.ts';
import { explain } from '../moves.ts';
import { type Opening, openGame, refusePrivateBoard } from '../open-game.ts';
import { post, type Reply, type Request, refuse, tell } from '../request.ts';
import { arrivingView } from '../views/board.ts';

const STALLED_MS = 45_000;
const LOBBY_OVERDUE_MS = 10_000;
/** After this long, a relocation that is still waiting has probably failed. */
const RELOCATING_MS = 15_000;
/** A guest must leave the board this long after a move, or one person could fill the channel with boards. */
const GUEST_MOVE_GAP_MS = 60_000;

const NO_GAME = say(({ refusals }) => refusals.noGame);
const RESUMED = say(({ replies }) => replies.resumed);

export const CHANNEL_COMMANDS: Command[] = [
  command(
    'snap shout',
    say(({ commands }) => commands.shout),
    {},
    shoutHere,
  ),
  command(
    'snap board',
    say(({ commands }) => commands.board),
    {},
    (request) =>
      refusePrivateBoard(request) ??
      changeHere(request, askToRelocate, async (game) => post(await arrivingView(request.emojis, game))),
  ),
  command(
    'snap stop',
    say(({ commands }) => commands.stop),
    {},
    (request) =>
      changeHere(request, stop, () =>
        tell(
          request,
          say(({ replies }) => replies.stopped),
        ),
      ),
  ),
];

/** Opens a game that holds its channel, ending one there that gives way. */
export function openInChannel<State>(
  request: Request,
  kind: GameKind<State>,
  begin: Opening<NoInfer<State>>['begin'],
): Promise<Reply> {
  const { caller } = request;
  return openGame(request, kind, {
    begin,
    slot: {
      key: slotOf(caller),
      isFree: (holder, now) =>
        !holder || !!holder.ending || (isShouted(holder) && givesWay(holder, caller, now)),
      evict: onShouted((game, { now }) => (givesWay(game, caller, now) ? endEarly(game) : 'tryAgain')),
      whenTaken: ({ holder }) =>
        holder && isShouted(holder) ? meet(request, kind, holder) : refuse(request, 'tryAgain'),
    },
  });
}

function slotOf({ venue }: Caller): string {
  return `channel#${venue.channel}`;
}

function givesWay(game: ShoutedGame, { person, pressed }: Caller, now: number): boolean {
  const { kind, deadline = 0 } = game.state.frame;
  if (game.dealer.phase === 'asleep' || kind === 'paused' || now > tickDueBy(game) + STALLED_MS) return true;
  if (kind !== 'waiting') return isIdle(game, now) || game.delivery.backOffUntil > now + STALLED_MS;
  // A host who is still alone may type the command again, with other options.
  const isRetyped = !pressed && game.people.every(({ id }) => id === person.id);
  return isRetyped || now > deadline + LOBBY_OVERDUE_MS;
}

/** Whoever presses Rematch while a game of that kind is open means to play in that one. */
async function meet(request: Request, wanted: GameKind, open: ShoutedGame): Promise<Reply> {
  const { ports, caller } = request;
  const link = linkTo(open);
  if (caller.pressed && open.kind === wanted) {
    const join = wanted.moves.find(({ action }) => action === JOIN.action);
    const joined =
      join && (await change(ports, open.id, caller, (game, act) => join.make(game, act, []), 'elsewhere'));
    if (open.kind.shouts.isOpenToAll || (joined?.game && isSeated(joined.game, caller.person.id)))
      return tell(
        request,
        say(({ replies }) => replies.entered(link)),
      );
  }
  return tell(
    request,
    say(({ replies }) => replies[open.state.frame.kind === 'waiting' ? 'lobbyOpen' : 'busy'](link)),
  );
}

async function shoutHere(request: Request): Promise<Reply> {
  const { ports, caller } = request;
  const id = await holderHere(request);
  const game = id === null ? null : await ports.games.load(id);
  if (!game || game.ending || !isShouted(game)) return tell(request, NO_GAME);
  if (game.state.frame.kind === 'waiting')
    return tell(
      request,
      say(({ replies }) => replies.notDealing),
    );
  const result = await shout(ports, game, caller);
  if (result === 'stored')
    return tell(
      request,
      say(({ replies }) => replies[fateOf(game, timeOf(caller.id))]),
    );
  return 'refusal' in result && result.refusal !== 'ignored'
    ? explainHere(request, result)
    : tell(request, RESUMED);
}

/** While a flip is open, only the dealer knows whether a shout was in time and right, so the reply promises neither. */
function fateOf(game: ShoutedGame, at: number): 'shouted' | 'tooLate' | 'notDealing' {
  const { kind } = game.state.frame;
  if (kind === 'ready') return 'notDealing';
  const mayCount = kind === 'flip' ? at >= earliestShowing(game) : game.kind.shouts.isStraggler?.(game, at);
  return mayCount ? 'shouted' : 'tooLate';
}

function isInCharge({ host }: Game, { person, mayManageMessages }: Caller): boolean {
  return person.id === host || mayManageMessages;
}

const askToRelocate: Move = onShouted((game, { caller, now }) => {
  const { delivery, state } = game;
  const isGuest = !isInCharge(game, caller);
  if (isGuest && !isSeated(game, caller.person.id)) return game.kind.shouts.stranger;
  if (isSilenced(game, now)) return 'silenced';
  if (delivery.relocation && now - delivery.relocation.at < RELOCATING_MS)
    return say(({ refusals }) => refusals.alreadyMoving);
  if (isGuest && now < (state.movedAt ?? 0) + GUEST_MOVE_GAP_MS)
    return say(({ replies }) => replies.justMoved(linkTo(game)));
  delivery.relocation = caller.token;
  state.movedAt = now;
});

const stop: Move = onShouted((game, { caller }) =>
  isInCharge(game, caller) ? endEarly(game, caller.person.id) : say(({ refusals }) => refusals.mayNotStop),
);

/** Unless it is stopped `by` one of its players, who thereby resigns, the game is void. */
function endEarly(game: ShoutedGame, by?: string): undefined {
  const { state, kind } = game;
  // An open round still gets its time, or a blind press could be taken back by stopping the game.
  const awaitsFrame =
    state.frame.kind === 'flip' || (state.frame.kind === 'result' && kind.shouts.isOpenToAll);
  const resigned = by !== undefined && isSeated(game, by) ? seatOf(game, by) : undefined;
  if (resigned === undefined) state.stoppedBy = by;
  game.ending =
    awaitsFrame || kind.shouts.hasPlayed(game)
      ? { kind: 'final', resigned, awaitsFrame }
      : { kind: 'closed', reason: 'cancelled' };
}

async function changeHere(
  request: Request,
  move: Move,
  reply: (game: Game) => Promise<Reply>,
): Promise<Reply> {
  const id = await holderHere(request);
  if (id === null) return tell(request, NO_GAME);
  const result = await change(request.ports, id, request.caller, move, 'elsewhere');
  return 'refusal' in result ? explainHere(request, result) : reply(result.game);
}

/** A repeat of a command that was meant for the last game must not reach the next. */
async function holderHere({ ports, caller }: Request): Promise<string | null> {
  const id = await ports.games.holderOf(slotOf(caller));
  return id === null || isNewer(id, caller.id) ? null : id;
}

function explainHere(request: Request, result: Refused): Promise<Reply> {
  return result.refusal === 'over' ? tell(request, NO_GAME) : explain(request, result);
}
