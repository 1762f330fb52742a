import { type GameKind, gameKind } from '../game-kind.ts';
import { challenge, rematch, warCommand } from './commands.ts';
import { battlesOf, nextWarFrame, type WarGame, type WarScript } from './frames.ts';
import { WAR_MOVES } from './moves.ts';
import { stored } from './stored.ts';
import { views } from './views.ts';

const FRAME_MS = 3000;

export const war: GameKind = gameKind<WarGame, WarScript>({
  name: 'war',
  holdsChannel: false,
  shoutButton: null,
  isOpenToAll: false,
  moves: WAR_MOVES,
  enter: WAR_MOVES.accept,
  strangerRefusal: 'notAtWar',
  challenged: ({ frame, people }) => (frame.kind === 'waiting' && people[1]?.id) || null,
  hasBegun: ({ play }) => play.battles > 0,
  noteActivity() {},
  frameMs: () => FRAME_MS,
  next: (game, _, now) => nextWarFrame(game, now),
  settle() {},
  script: ({ seed }) => ({ seed }),
  results({ users, seed }) {
    const winner = battlesOf(seed).at(-1)?.winner;
    return users.map((_, seat) => ({
      totals: { [winner === null ? 'warsDrawn' : winner === seat ? 'warsWon' : 'warsLost']: 1 },
      bestMs: null,
      ranked: null,
    }));
  },
  stored,
  views,
  commands: [warCommand],
  rematch,
  buttons: { computer: (request) => challenge(request, null) },
});
