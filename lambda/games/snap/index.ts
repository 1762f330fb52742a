import { type SnapOptions, START_OPTIONS, withDefaults } from '../../../core/games/snap-options.ts';
import { optionSpecs } from '../../discord/command-spec.ts';
import { openGame } from '../../discord/open-game.ts';
import type { Request } from '../../discord/request.ts';
import type { Reply } from '../../discord/responses.ts';
import { noteActivity } from '../flips.ts';
import { type GameKind, gameKind } from '../game-kind.ts';
import { nextSnapFrame, snapFrameMs } from './frames.ts';
import { LOBBY_MOVES, newSnap } from './lobby.ts';
import { snapResults } from './results.ts';
import type { SnapGame, StoredScript } from './state.ts';
import { stored } from './stored.ts';
import { views } from './views.ts';

export const snap: GameKind = gameKind<SnapGame, StoredScript>({
  name: 'snap',
  holdsChannel: true,
  shoutButton: 'snap',
  moves: LOBBY_MOVES,
  enter: LOBBY_MOVES.join,
  strangerRefusal: 'notSeated',
  challenged: () => null,
  hasBegun: ({ play }) => play.played > 0,
  noteActivity,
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
  buttons: {},
});

function start(request: Request, options: SnapOptions): Promise<Reply> {
  return openGame<SnapGame>(request, 'snap', (seed, now) =>
    newSnap(request.caller.person, options, seed, now),
  );
}
