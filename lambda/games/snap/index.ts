import { type SnapOptions, START_OPTIONS } from '../../../core/games/snap-options.ts';
import { optionSpecs } from '../../discord/command-spec.ts';
import { openGame } from '../../discord/open-game.ts';
import type { Request } from '../../discord/request.ts';
import type { Reply } from '../../discord/responses.ts';
import { resignedSeat } from '../../referee/game.ts';
import { noteActivity } from '../flips.ts';
import { type GameKind, gameKind } from '../game-kind.ts';
import { judge, nextSnapFrame, snapFrameMs } from './frames.ts';
import { LOBBY_MOVES, newSnap } from './lobby.ts';
import { snapResults } from './results.ts';
import type { SnapGame, StoredScript } from './state.ts';
import { stored } from './stored.ts';
import { views } from './views.ts';

export const snap: GameKind = gameKind<SnapGame, StoredScript>({
  name: 'snap',
  holdsChannel: true,
  shoutButton: 'snap',
  isOpenToAll: false,
  moves: LOBBY_MOVES,
  enter: LOBBY_MOVES.join,
  strangerRefusal: 'notSeated',
  challenged: () => null,
  hasBegun: ({ play }) => play.played > 0,
  noteActivity,
  frameMs: snapFrameMs,
  next: nextSnapFrame,
  settle: judge,
  script(game, shouts) {
    const { seed, guessed, chosen } = game;
    const { options, people, played } = game.play;
    return { seed, options, people, played, shouts, resigned: resignedSeat(game), guessed, chosen };
  },
  results: snapResults,
  stored,
  views,
  commands: [
    {
      name: 'snap start',
      describe: ({ commands }) => commands.start,
      options: optionSpecs(START_OPTIONS, ({ commands }) => commands),
      run: start,
    },
  ],
  rematch: (request, { script }) => start(request, script.chosen ?? script.options),
  buttons: {},
});

function start(request: Request, chosen: Partial<SnapOptions>): Promise<Reply> {
  return openGame<SnapGame>(request, 'snap', (seed, now) =>
    newSnap(request.caller.person, chosen, seed, now),
  );
}
