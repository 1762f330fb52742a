import type { Move, Refusal } from '../door/index.ts';
import { timeOf } from '../snowflake.ts';
import { type Caller, dueOf, earliestShowing, type Game, isForeign, waitsForPeople } from './game.ts';
import type { Ports } from './ports.ts';
import { ANSWER_LIMIT_MS, frameEnd, isSilenced, isStalled, wake } from './schedule.ts';
import { addToken, hasToken } from './tokens.ts';

/** Enough for a full table joining at once. */
const MAX_ATTEMPTS = 12;
const HANDLED_KEPT = 32;
/** A tick that is due within this time can show a move, and no other is queued for it. */
const SOON_MS = 8000;

export interface Changed<State = unknown> {
  game: Game<State>;
  /** The game was waiting for people, so the dealer is not drawing, and the answer may. */
  wasWaiting: boolean;
}

export interface Refused {
  refusal: Refusal;
  /** `null` if it is finished, or is not the caller's to see. */
  game: Game | null;
}

/**
 * Makes a player's move once, trying again when someone else saves first. A move `from` the board brings a token
 * for it. After one from elsewhere, such as a command or a private message, the dealer redraws the board if it can.
 */
export async function change(
  ports: Ports,
  id: string,
  caller: Caller,
  move: Move,
  from: 'board' | 'elsewhere',
): Promise<Changed | Refused> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const game = await ports.games.load(id);
    if (!game) return { refusal: 'over', game };
    if (isForeign(game, caller)) return { refusal: 'staleButton', game: null };
    const wasWaiting = waitsForPeople(game);
    if (game.handled.includes(caller.id)) return { game, wasWaiting };
    const refusal = await apply(ports, game, caller, move, from === 'board');
    if (refusal) return { refusal, game };
    if (await ports.games.save(game, wasWaiting ? 'clear' : 'keep')) return { game, wasWaiting };
  }
  return { refusal: 'tryAgain', game: null };
}

/** Changes the loaded game, and queues a tick if the dealer will have work that no other tick covers. */
async function apply(
  ports: Ports,
  game: Game,
  caller: Caller,
  move: Move,
  isOnBoard: boolean,
): Promise<Refusal | undefined> {
  const { delivery, ending, kind } = game;
  const now = ports.clock.now();
  const [wasWaiting, wasStalled, wasSilenced] = [
    waitsForPeople(game),
    isStalled(game, now),
    isSilenced(game, now),
  ];
  const [wasDue, wasDueAt] = [JSON.stringify(dueOf(game)), frameEnd(game) ?? Infinity];
  if (isOnBoard && caller.pressed?.isPrivate && kind.audience === 'channel') return 'privateBoard';
  if (isOnBoard && wasSilenced && dueOf(game)) return 'silenced';
  delivery.clockLead = Math.max(delivery.clockLead, timeOf(caller.id) - now);
  const refusal = ending ? 'over' : await move(game, { caller, now, ports });
  // Any press on the board revives a game that has stalled, even one that is no move.
  if (refusal && !(isOnBoard && wasStalled && !wasSilenced)) return refusal;

  if (isOnBoard && kind.audience === 'channel') takeToken(game, caller, now);
  game.handled = [...game.handled, caller.id].slice(-HANDLED_KEPT);
  const isNewFrame = game.ending !== ending || JSON.stringify(dueOf(game)) !== wasDue;
  const mayBeWrong = isOnBoard ? mayCross(game, caller, now) : hasToken(game, now);
  const needsTick = wasWaiting
    ? !waitsForPeople(game) || (frameEnd(game) ?? Infinity) < wasDueAt || delivery.relocation || mayBeWrong
    : isNewFrame && wasDueAt > now + SOON_MS;

  // A frame that is still to be judged keeps the time of its own drawing.
  const awaitsFrame = game.ending?.kind === 'final' && game.ending.awaitsFrame;
  if ((wasWaiting || isNewFrame) && !awaitsFrame) delivery.drawnAt = now;
  if (!wasWaiting && isNewFrame && game.dealer.phase === 'claimed')
    game.dealer = { ...game.dealer, phase: 'unsure' };
  if (needsTick || wasStalled || wasSilenced) await wake(ports, game, game.rev + 1, caller.id);
}

/** Whether the answer to someone else's move may still be on its way, and so land on top of this one's. */
function mayCross(game: Game, { pressed }: Caller, now: number): boolean {
  const hasLanded = game.rev === 0 || (pressed?.editedAt ?? 0) >= earliestShowing(game);
  return game.people.length > 1 && !hasLanded && now - game.delivery.drawnAt < ANSWER_LIMIT_MS;
}

function takeToken(game: Game, { pressed, token }: Caller, now: number): void {
  const { delivery } = game;
  if (!delivery.relocation) delivery.message ??= pressed?.message ?? null;
  if (pressed?.message === delivery.message) addToken(game, token, now);
  // An earlier board that could not be retired still has buttons. If people press there, it takes the game back.
  else if (!delivery.relocation || game.dealer.phase === 'asleep' || isStalled(game, now))
    delivery.relocation = token;
}
