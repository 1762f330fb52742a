import { isHeard } from '../../../core/games/snap.ts';
import {
  EARLIEST_SHOUT_MS,
  PACE_MS,
  type SnapOptions,
  START_OPTIONS,
  withDefaults,
} from '../../../core/games/snap-options.ts';
import { optionSpecs } from '../../discord/command-spec.ts';
import { openGame } from '../../discord/open-game.ts';
import type { Request } from '../../discord/request.ts';
import type { Reply } from '../../discord/responses.ts';
import { discordTime, isEnding, seatOf } from '../../referee/game.ts';
import { timeOf } from '../../referee/snowflake.ts';
import { type GameKind, gameKind } from '../game-kind.ts';
import { nextSnapFrame, snapFrameMs } from './frames.ts';
import { LOBBY_MOVES, newSnap } from './lobby.ts';
import { snapResults } from './results.ts';
import type { SnapGame, StoredScript } from './state.ts';
import { stored } from './stored.ts';
import { views } from './views.ts';

/** Only the dealer learns when a flip appeared, so a reply allows this long from when it was saved. */
const USUAL_EDIT_MS = 300;

export const snap: GameKind = gameKind<SnapGame, StoredScript>({
  name: 'snap',
  holdsChannel: true,
  shoutButton: 'snap',
  moves: LOBBY_MOVES,
  strangerRefusal: 'notSeated',
  challenged: () => null,
  hasBegun: ({ play }) => play.played > 0,
  noteActivity(game, now) {
    game.heardAt = now;
  },
  frameMs: snapFrameMs,
  next: nextSnapFrame,
  script: ({ seed, play: { options, people, played }, guessed }, shouts) => ({
    ...{ seed, options, people, played, shouts, guessed },
  }),
  results: snapResults,
  stored,
  views,
  commands: [
    {
      name: 'snap start',
      describe: ({ commands }) => commands.start,
      options: optionSpecs(START_OPTIONS, ({ commands }) => commands),
      run: (request, given) => start(request, withDefaults(given)),
    },
  ],
  rematch: (request, { script }) => start(request, script.options),
  shoutReply(game, { id, person }) {
    const { frame, play, delivery } = game;
    if (frame.kind !== 'flip') return frame.kind === 'result' || isEnding(game) ? 'tooLate' : 'notDealing';
    const ms = timeOf(id) - discordTime(game, delivery.drawnAt);
    if (ms < EARLIEST_SHOUT_MS || ms > PACE_MS[play.options.pace] + USUAL_EDIT_MS) return 'tooLate';
    return isHeard(play, { seat: seatOf(game, person.id), ms: EARLIEST_SHOUT_MS }) ? 'shouted' : 'notHeard';
  },
});

function start(request: Request, options: SnapOptions): Promise<Reply> {
  return openGame<SnapGame>(request, 'snap', (seed, now) =>
    newSnap(request.caller.person, options, seed, now),
  );
}
