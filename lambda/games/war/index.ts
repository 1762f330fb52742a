import { EDIT_GAP_MS } from '../../referee/timing.ts';
import { type GameKind, gameKind } from '../game-kind.ts';
import { rematch, warCommand } from './commands.ts';
import { battlesOf, nextWarFrame, type WarGame, type WarScript } from './frames.ts';
import { WAR_MOVES } from './moves.ts';
import { stored } from './stored.ts';
import { views } from './views.ts';

const SPOTLIGHT_MS = 3000;

export const war: GameKind = gameKind<WarGame, WarScript>({
  name: 'war',
  holdsChannel: false,
  shoutButton: null,
  moves: WAR_MOVES,
  strangerRefusal: 'notAtWar',
  challenged: ({ frame, people }) => (frame.kind === 'waiting' && people[1]?.id) || null,
  hasBegun: ({ play }) => play.battles > 0,
  noteActivity() {},
  frameMs: ({ frame }) => (frame.kind === 'spotlight' ? SPOTLIGHT_MS : EDIT_GAP_MS),
  next: (game, _, now) => nextWarFrame(game, now),
  script: ({ seed }) => ({ seed }),
  results({ users, seed }) {
    const winner = battlesOf(seed).at(-1)?.winner;
    return users.map((_, seat) => ({
      totals: { [winner === null ? 'warsDrawn' : winner === seat ? 'warsWon' : 'warsLost']: 1 },
      bestMs: null,
    }));
  },
  stored,
  views,
  commands: [warCommand],
  rematch,
  shoutReply: () => 'notDealing',
});
