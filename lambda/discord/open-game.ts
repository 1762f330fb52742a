// Answers someone who opens a game: with its board, or with the game that is there already.
import {
  type Answer,
  type ChannelSlot,
  type GameKind,
  IGNORE,
  type Meeting,
  type Opening,
  type Slot,
} from '../door/index.ts';
import { say } from '../languages/catalogue.ts';
import { ALREADY_MOVING, channelSlot, isRelocating } from '../referee/channel.ts';
import { type Caller, isSeated, type LiveGame, linkTo, seatOf, takesTurns } from '../referee/game.ts';
import { byRules, change } from '../referee/move.ts';
import { newGame, open, type SlotRule, withMessage } from '../referee/opening.ts';
import { endEarly, ownPart } from '../referee/outcomes.ts';
import type { Ports } from '../referee/ports.ts';
import { type Change, TRY_AGAIN } from '../referee/refusals.ts';
import { isActive } from '../referee/schedule.ts';
import { isOpenToAll } from '../referee/shouts.ts';
import { tokensRunOut } from '../referee/tokens.ts';
import { restartClock } from '../referee/turns.ts';
import { explain, inPrivate, post, type Reply, type Request, refusePrivateBoard, tell } from './request.ts';
import { withSettings } from './server-settings.ts';
import { arrivingView, boardView } from './views/board.ts';
import { REMATCH } from './views/final.ts';

/** Opens a game under its server's settings. If its slot is taken, the game gives another answer. */
export async function openGame(
  request: Request,
  kind: GameKind,
  { begin, slot }: Opening<unknown>,
): Promise<Reply | Answer> {
  const refused = kind.audience === 'channel' && refusePrivateBoard(request);
  if (refused) return refused;
  const { ports, caller, emojis, settings } = await withSettings(request);
  if (kind.audience === 'player') caller.venue.locale = request.locale;
  const [seed, now] = [request.newSeed(), ports.clock.now()];
  const fresh = newGame(caller, kind, { seed, ...begin({ seed, now, pace: settings.pace }) }, now);
  fresh.follows = rematchOf(caller);
  const awaited = fresh.next.is === 'waiting' ? fresh.next.for.find((id) => id !== fresh.host) : undefined;
  const pings = awaited && !(await ports.lists.isMuted(awaited)) ? awaited : undefined;
  const rule = slot && ('holds' in slot ? channelSlot(ports, caller) : ruleOf(ports, slot));
  const opened = await open(ports, caller, fresh, {
    slot: rule,
    pings,
    isOverloaded: request.isOverloaded?.(),
  });
  if ('is' in opened) return explain(request, opened);
  if ('holderId' in opened) {
    const { holderId, holder } = opened;
    if (!slot || 'holds' in slot) return meetInChannel(request, kind, holder, slot?.join);
    return slot.whenTaken(holderId);
  }

  const view = await boardView(emojis, opened.game);
  if (kind.audience === 'player') return inPrivate(request, view);
  if (!pings || !opened.mayPing) return post(view);
  return post({
    ...view,
    content: `<@${pings}>\n${view.content}`,
    allowed_mentions: { parse: [], users: [pings] },
  });
}

function ruleOf(ports: Ports, { key, isFree, endsHolder }: Slot<unknown>): SlotRule {
  return {
    key,
    isFree: (holder, now) => isFree(holder && isActive(holder, now) ? ownPart(holder) : null),
    evict: endsHolder ? (holder) => endEarly(ports, holder, { why: 'stopped', losers: [] }) : undefined,
  };
}

/** Makes the move, and brings a game of turns to where the caller is. */
export async function meet(
  request: Request,
  kind: GameKind,
  { game: id, move }: Meeting<unknown>,
): Promise<Reply> {
  const { ports, caller, emojis } = request;
  const { person, pressed, token, venue } = caller;
  const arrive: Change = async (game, now) => {
    const verdict = game.kind === kind ? await byRules(ports, caller, move)(game, now) : IGNORE;
    if (verdict?.is !== 'refused') game.follows ??= rematchOf(caller);
    // A pressed button is answered with a link, as long as the board that it links to can still be redrawn.
    const isNeeded = !pressed || tokensRunOut(game, now);
    if (!isNeeded || !takesTurns(game) || !isSeated(game, person.id)) return verdict;
    // Two people who call the board to one channel together get one board.
    if (isRelocating(game, now) && game.delivery.relocation?.channel === venue.channel)
      return verdict?.is === 'refused' ? ALREADY_MOVING : verdict;
    game.delivery.relocation = { ...token, channel: venue.channel };
    if (venue.channel !== game.venue.channel) restartClock(game, seatOf(game, person.id), now);
  };
  const result = await change(ports, id, caller, arrive, 'elsewhere');
  if ('refusal' in result && result.refusal.reason) return explain(request, result.refusal);
  const { game } = result;
  if (!game) return explain(request, TRY_AGAIN);
  if (game.delivery.relocation?.value === token.value) return post(await arrivingView(emojis, game));
  const link = linkTo(await withMessage(ports, game));
  return tell(
    request,
    say(({ replies }) => replies.entered(link)),
  );
}

/** Whoever presses Rematch while a game of that kind is open means to play in that one. */
async function meetInChannel(
  request: Request,
  wanted: GameKind,
  holder: LiveGame | null,
  join: ChannelSlot<unknown>['join'],
): Promise<Reply> {
  const { ports, caller } = request;
  if (!holder) return explain(request, TRY_AGAIN);
  const link = linkTo(await withMessage(ports, holder));
  if (caller.pressed && holder.kind === wanted) {
    const joined =
      join && (await change(ports, holder.id, caller, byRules(ports, caller, join), 'elsewhere'));
    if (isOpenToAll(holder) || (joined?.game && isSeated(joined.game, caller.person.id)))
      return tell(
        request,
        say(({ replies }) => replies.entered(link)),
      );
  }
  return tell(
    request,
    say(({ replies }) => replies[holder.next.is === 'waiting' ? 'lobbyOpen' : 'busy'](link)),
  );
}

/** The finished game whose Rematch the caller has pressed, if they have. */
function rematchOf({ pressed }: Caller): string | undefined {
  return pressed?.action === REMATCH.action ? pressed.game : undefined;
}
