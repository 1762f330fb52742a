import { type SnapOptions, START_OPTIONS } from '../../../core/games/snap-options.ts';
import { type Answer, command, type GameKind, lazy, open, type Visit } from '../../door/index.ts';
import { RUNNING_GAMES } from '../../kit/frames.ts';
import { SNAP_BOOK } from '../../kit/scoring/race-book.ts';
import { joinLobby, lobbyButtons } from '../../kit/seating/lobby.ts';
import { fateOf } from '../../kit/shouting/flips.ts';
import { type HostsPace, hostsPaceIn, paceFor } from '../../kit/shouting/pace.ts';
import { beginSnap, newSnap, nextSnapFrame, redeal, seatsOffered, stopSnap } from './frames.ts';
import type { SnapLines } from './lines/en.ts';
import { LINES, say } from './lines/index.ts';
import { snapEarnings, snapWinner } from './results.ts';
import { type SnapState, type StoredScript, stored } from './state.ts';

const LOBBY = { seats: seatsOffered, reseat: redeal, begin: beginSnap };

export const snap: GameKind<SnapState, StoredScript, SnapLines> = {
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
      (visit, given) => start(visit, given, () => given.pace),
    ),
  ],
  buttons: lobbyButtons(LOBBY),
  rematch: (visit, { script }) => start(visit, script.chosen ?? script.options, hostsPaceIn(script)),
  stranger: say(({ refusals }) => refusals.notSeated),
  quota: RUNNING_GAMES,

  whenDue: nextSnapFrame,
  stop: stopSnap,
  shouts: { from: 'seats', fate: fateOf },

  script({ seed, state: { play, guessed, chosen, ownPace } }, { shouts, resigned, wasReset }) {
    const { options, people, played } = play;
    return { seed, options, people, played, shouts, resigned, guessed, wasReset, chosen, ownPace };
  },
  winner: snapWinner,
  scorebook: SNAP_BOOK,
  earnings: snapEarnings,

  lines: LINES,
  views: lazy(() => import('./views.ts')),
};

function start({ person }: Visit, chosen: Partial<SnapOptions>, hosts: HostsPace): Answer<SnapState> {
  return open(
    (given) => {
      const { pace, ownPace } = paceFor(hosts, given.pace);
      return newSnap(person, { ...chosen, pace }, given, ownPace);
    },
    { holds: 'channel', join: joinLobby(LOBBY) },
  );
}
