import type { SnapScript } from '../../../core/games/record.ts';
import type { Snap } from '../../../core/games/snap.ts';
import type { Flip, Outcome } from '../../../core/games/snap-events.ts';
import type { Game } from '../../referee/game.ts';

export interface SnapGame extends Game<{ kind: 'result'; flip: Flip }> {
  play: Snap;
  /** What the last round led to, until a frame has told it. */
  news: Outcome[];
  fastest: { seat: number; ms: number } | null;
  /** Rounds whose times are estimates, which set no records. */
  guessed: number[];
  /** When someone last showed that they are still there. */
  heardAt: number;
}

export type StoredScript = SnapScript & Pick<SnapGame, 'guessed'>;
