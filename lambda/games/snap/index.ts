import { type SnapOptions, START_OPTIONS } from '../../../core/games/snap-options.ts';
import { move, onButton } from '../../discord/buttons.ts';
import { command } from '../../discord/commands.ts';
import type { Reply, Request } from '../../discord/request.ts';
import { CHANNEL_COMMANDS, openInChannel } from '../../discord/shared/channel.ts';
import { SNAP_BOOK } from '../../kit/scoring/race-book.ts';
import { lobbyMoves } from '../../kit/seating/lobby.ts';
import { shoutedScript } from '../../kit/shouting/flips.ts';
import { lazy } from '../../lazy.ts';
import { pressSnap, resumeShouting, type ShoutedKind } from '../../referee/shouts.ts';
import { RESUME, RUNNING_GAMES } from '../parts/pauses.ts';
import { beginSnap, newSnap, nextSnapFrame, redeal, SNAP, seatsOffered, snapDue } from './frames.ts';
import type { SnapLines } from './lines/en.ts';
import { LINES, say } from './lines/index.ts';
import { snapEarnings, snapWinner } from './results.ts';
import { type SnapState, type StoredScript, stored } from './state.ts';

export const snap: ShoutedKind<SnapState, StoredScript, SnapLines> = {
  name: 'snap',
  audience: 'channel',
  stored,
  commands: [
    command(
      'snap start',
      say(({ commands }) => commands.start),
      {
        players: { allowed: START_OPTIONS.players, description: say(({ commands }) => commands.players) },
        rounds: { allowed: START_OPTIONS.rounds, description: say(({ commands }) => commands.rounds) },
        mode: { allowed: START_OPTIONS.mode, description: say(({ commands }) => commands.mode) },
        pace: { allowed: START_OPTIONS.pace, description: say(({ commands }) => commands.pace) },
        until: { allowed: START_OPTIONS.until, description: say(({ commands }) => commands.until) },
        bots: { allowed: START_OPTIONS.bots, description: say(({ commands }) => commands.bots) },
      },
      start,
    ),
    ...CHANNEL_COMMANDS,
  ],
  moves: [
    ...lobbyMoves({ seats: seatsOffered, reseat: redeal, begin: beginSnap }),
    move(RESUME, resumeShouting),
  ],
  buttons: [onButton(SNAP, (request, id) => pressSnap(request, snap, id))],
  rematch: (request, { script }) =>
    start(request, { pace: script.options.pace, ...(script.chosen ?? script.options) }),
  quota: RUNNING_GAMES,
  shouts: {
    isOpenToAll: false,
    stranger: say(({ refusals }) => refusals.notSeated),
    hasPlayed: ({ state }) => state.play.played > 0,
  },

  due: snapDue,
  whenDue: nextSnapFrame,
  pressers: ({ people }) => people.map(({ id }) => id),

  async script(game, ports) {
    const { options, people, played } = game.state.play;
    const { seed, ...shouted } = await shoutedScript(game, ports);
    return { seed, options, people, played, ...shouted, chosen: game.state.chosen };
  },
  winner: snapWinner,
  scorebook: SNAP_BOOK,
  earnings: snapEarnings,

  lines: LINES,
  views: lazy(() => import('./views.ts')),
};

function start(request: Request, chosen: Partial<SnapOptions>): Promise<Reply> {
  return openInChannel(request, snap, (seed, now, { pace }) =>
    newSnap(request.caller.person, { pace, ...chosen }, seed, now),
  );
}
