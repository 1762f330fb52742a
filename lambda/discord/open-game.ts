import type { SnapOptions } from '../../core/games/snap-options.ts';
import type { Refusal } from '../referee/caller.ts';
import type { Game, Person } from '../referee/game.ts';
import { type Busy, openSnap, openWar } from '../referee/opening.ts';
import { type Desk, refuse, tell } from './desk.ts';
import { post, type Reply } from './responses.ts';
import { boardView } from './views/board.ts';

export async function startSnap(desk: Desk, options: SnapOptions): Promise<Reply> {
  if (desk.repliesArePrivate) return refuse(desk, 'privateBoard');
  return opened(desk, await openSnap(desk.ports, desk.caller, desk.newSeed(), options));
}

/** `null` is the computer. */
export async function startWar(desk: Desk, opponent: Person | null): Promise<Reply> {
  if (desk.repliesArePrivate) return refuse(desk, 'privateBoard');
  return opened(desk, await openWar(desk.ports, desk.caller, desk.newSeed(), opponent));
}

function opened(desk: Desk, game: Game | Busy | Refusal): Reply {
  if (typeof game === 'string') return refuse(desk, game);
  if ('busyWith' in game) {
    const reply = game.busyWith.frame.kind === 'waiting' ? 'lobbyOpen' : 'busy';
    return tell(desk.lines.replies[reply](linkTo(game.busyWith)));
  }
  const view = boardView(game, desk.emojis);
  const challenged = game.kind === 'war' && game.frame.kind === 'waiting' ? game.people[1]?.id : undefined;
  if (!challenged) return post(view);
  return post({ ...view, content: `<@${challenged}>`, allowed_mentions: { parse: [], users: [challenged] } });
}

function linkTo({ guild, channel, message }: Game): string {
  return `https://discord.com/channels/${guild ?? '@me'}/${channel}${message ? `/${message}` : ''}`;
}
