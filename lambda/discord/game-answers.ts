// Runs a game's command or button, and turns the game's answer into Discord's first response.
import type { Answer, GameKind, Screen, Visit } from '../door/index.ts';
import { TRY_AGAIN } from '../referee/refusals.ts';
import { meet, openGame } from './open-game.ts';
import { explain, inPrivate, post, type Reply, type Request, refusePrivateBoard, tell } from './request.ts';
import { visitOf } from './visit.ts';

export async function askGame(
  request: Request,
  kind: GameKind,
  ask: (visit: Visit) => Answer | Promise<Answer>,
): Promise<Reply> {
  return replyWith(request, kind, await ask(visitOf(request, kind)));
}

async function replyWith(request: Request, kind: GameKind, answer: Answer): Promise<Reply> {
  switch (answer.is) {
    case 'refused':
      return explain(request, answer);
    case 'screen':
      return showScreen(request, answer);
    case 'meeting':
      return meet(request, kind, answer);
    case 'opening': {
      const noted = noteActivity(request);
      const result = await openGame(request, kind, answer).finally(() => noted);
      return 'is' in result ? replyWith(request, kind, result) : result;
    }
  }
}

/** Keeps a server's scheduled posts from resting. No game fails for want of this. */
async function noteActivity({ posts, caller: { venue } }: Request): Promise<void> {
  if (venue.guild) await posts?.store.noteActivity(venue.guild).catch(() => {});
}

async function showScreen(request: Request, { message, audience, once }: Screen): Promise<Reply> {
  const { ports, caller } = request;
  const refused = audience === 'channel' && refusePrivateBoard(request);
  if (refused) return refused;
  if (once) {
    // The claim is read back if it seems to fail, so that a fault does not use up the one showing.
    const isClaimed = await ports.games.claimSlot(once.key, caller, null).catch(() => false);
    const holder = isClaimed ? caller.id : await ports.games.holderOf(once.key);
    if (holder === null) return explain(request, TRY_AGAIN);
    if (holder !== caller.id) return tell(request, once.otherwise);
  }
  return audience === 'channel' ? post(message) : inPrivate(request, message);
}
