import type { GameKind, Move } from '../door/index.ts';
import { countdown, isSameFrame } from '../drawing/message.ts';
import { say } from '../languages/catalogue.ts';
import { archive } from '../referee/archive.ts';
import { type Game, isLeftBehind, isOf, type Pressed, waitsForPeople } from '../referee/game.ts';
import { type Changed, change, type Refused } from '../referee/move.ts';
import type { Replay } from '../referee/ports.ts';
import { ANSWER_LIMIT_MS } from '../referee/schedule.ts';
import { showOutcome } from './after-game.ts';
import { ACKNOWLEDGE, type Reply, type Request, refuse, replaceWith, tell, update } from './request.ts';
import { boardView, retiredView } from './views/board.ts';

/** Two kinds may give a move the same action, so the game that was pressed says which move it is. */
export async function pressMove(request: Request, { action, game: id, args }: Pressed): Promise<Reply> {
  const move: Move = (game, act) => {
    const button = game.kind.moves.find((listed) => listed.action === action);
    return button ? button.make(game, act, args) : 'staleButton';
  };
  return answerOnBoard(request, id, await change(request.ports, id, request.caller, move, 'board'));
}

/** Makes a move for a command, or for a button that words its own answer. */
export async function play<State>(
  { ports, caller }: Request,
  kind: GameKind<State>,
  id: string,
  from: 'board' | 'elsewhere',
  move: Move<State>,
): Promise<Changed<State> | Refused> {
  const result = await change(
    ports,
    id,
    caller,
    (game, act) => (isOf(kind, game) ? move(game, act) : 'staleButton'),
    from,
  );
  if ('refusal' in result) return result;
  const { game, wasWaiting } = result;
  return isOf(kind, game) ? { game, wasWaiting } : { refusal: 'staleButton', game };
}

/** For a button on the board that changes nothing, and only asks. Like any other, it revives a stalled board. */
export async function askBoard<State>(
  request: Request,
  kind: GameKind<State>,
  id: string,
  reply: (game: Game<State>) => Promise<Reply>,
): Promise<Reply> {
  const result = await play(request, kind, id, 'board', () => 'ignored');
  return answerOnBoard(request, id, result, (refused) =>
    refused.refusal === 'ignored' && refused.game && isOf(kind, refused.game)
      ? reply(refused.game)
      : explain(request, refused),
  );
}

/** Answers a press on a game's board. A message that the dealer will not draw again is put right. */
export async function answerOnBoard(
  request: Request,
  id: string,
  result: Changed | Refused,
  onRefusal: (refused: Refused) => Promise<Reply> = (refused) => explain(request, refused),
): Promise<Reply> {
  const { emojis, caller } = request;
  if (!('refusal' in result)) {
    if (!result.wasWaiting) return ACKNOWLEDGE;
    return update(await boardView(emojis, result.game, await conclude(request, result.game)));
  }
  const { refusal, game } = result;
  if (refusal === 'over') return showOutcome(request, id, game);
  if (!game || refusal === 'privateBoard') return explain(request, result);
  if (isLeftBehind(game, caller)) return update(await retiredView(game, 'moved'));
  return (await catchUp(request, game)) ?? onRefusal(result);
}

/** If a move has just finished the game, stores its replay and stats, so that the answer can show the final frame. */
export async function conclude({ ports }: Request, game: Game): Promise<Replay | null> {
  const replay = await archive(ports, game);
  // The move queued a tick, which would write them all again if it did not find this.
  if (replay) await ports.games.save(game, 'keep');
  return replay;
}

/** Says why a game refused a move. */
export async function explain(request: Request, { refusal, game }: Refused): Promise<Reply> {
  if (typeof refusal !== 'string') return tell(request, refusal);
  if (refusal === 'ignored') return ACKNOWLEDGE;
  if (refusal === 'privateBoard')
    return replaceWith(
      request,
      say(({ notices }) => notices.private),
    );
  if (refusal !== 'silenced') return refuse(request, refusal);
  return tell(
    request,
    say(({ replies }) => replies.silenced(countdown(game?.delivery.backOffUntil ?? 0))),
  );
}

/** Redraws a waiting board that missed its last frame, as when AutoMod dropped that answer without a word. */
async function catchUp({ ports, caller, emojis }: Request, stored: Game): Promise<Reply | undefined> {
  if (!waitsForPeople(stored) || ports.clock.now() - stored.delivery.drawnAt < ANSWER_LIMIT_MS) return;
  if (isSameFrame(caller.pressed?.embed, await boardView(emojis, stored))) return;
  const result = await change(ports, stored.id, caller, () => undefined, 'board');
  if ('refusal' in result || !result.wasWaiting) return;
  const { game } = result;
  return {
    ...update(await boardView(emojis, game)),
    async ifBlocked() {
      game.delivery.hidesNames = true;
      await ports.games.save(game, 'keep');
      return update(await boardView(emojis, game));
    },
  };
}
