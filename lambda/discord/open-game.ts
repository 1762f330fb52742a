import type { GameKind } from '../door/index.ts';
import { say } from '../languages/catalogue.ts';
import type { Caller, Game } from '../referee/game.ts';
import { newGame, open, type Slot, type Taken } from '../referee/opening.ts';
import type { Settings } from '../referee/settings.ts';
import { explain } from './moves.ts';
import { inPrivate, post, type Reply, type Request, tell } from './request.ts';
import { withSettings } from './server-settings.ts';
import { boardView } from './views/board.ts';
import { REMATCH } from './views/final.ts';

export interface Opening<State> {
  begin(seed: string, now: number, settings: Settings): Pick<Game<State>, 'people' | 'state'>;
  /** `whenTaken` answers if the slot is not free. */
  slot?: Slot & { whenTaken(taken: Taken): Promise<Reply> };
  /** A user for the first frame to ping, unless the host has done so lately. */
  pings?: string;
}

/** Opens a game under its server's settings, and answers with its board or with why not. */
export async function openGame<State>(
  request: Request,
  kind: GameKind<State>,
  { begin, slot, pings }: Opening<NoInfer<State>>,
): Promise<Reply> {
  const refused = kind.audience === 'channel' && refusePrivateBoard(request);
  if (refused) return refused;
  const { ports, caller, emojis, settings } = await withSettings(request);
  if (kind.audience === 'player') caller.venue.locale = request.locale;
  const [seed, now] = [request.newSeed(), ports.clock.now()];
  const fresh = newGame(caller, kind, { seed, ...begin(seed, now, settings) }, now);
  const opened = await open(ports, caller, { ...fresh, follows: rematchOf(caller) }, { slot, pings });
  if ('holderId' in opened && slot) return slot.whenTaken(opened);
  if (!('game' in opened)) return explain(request, { refusal: 'tryAgain', ...opened, game: null });
  const view = await boardView(emojis, opened.game);
  if (kind.audience === 'player') return inPrivate(request, view);
  if (!pings || !opened.mayPing) return post(view);
  return post({
    ...view,
    content: `<@${pings}>\n${view.content}`,
    allowed_mentions: { parse: [], users: [pings] },
  });
}

/** The finished game whose Rematch the caller has pressed, if they have. */
export function rematchOf({ pressed }: Caller): string | undefined {
  return pressed?.action === REMATCH.action ? pressed.game : undefined;
}

/** Says so if Discord would show a board here to the caller alone. */
export function refusePrivateBoard(request: Request): Promise<Reply> | undefined {
  const missing = request.missingPermission;
  return (
    missing &&
    tell(
      request,
      say(({ replies, permissions }) => replies.privateBoard(permissions[missing])),
    )
  );
}
