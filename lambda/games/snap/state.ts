import type { SnapScript } from '../../../core/games/record.ts';
import type { Snap } from '../../../core/games/snap.ts';
import type { Flip, Outcome } from '../../../core/games/snap-events.ts';
import type { SnapOptions } from '../../../core/games/snap-options.ts';
import type { Game } from '../../referee/game.ts';
import type { Flipping, Hearing } from '../flips.ts';

export interface SnapGame
  extends Game<{ kind: 'result'; flip: Flip; unheard: Hearing['unheard'] }>,
    Flipping {
  play: Snap;
  /** The options that the host set. A game from format 1 has none, and keeps the rules that it was dealt. */
  chosen?: Partial<SnapOptions>;
  /** What the last round led to, until a frame has told it. */
  news: Outcome[];
}

export type StoredScript = SnapScript & Pick<SnapGame, 'guessed' | 'chosen'>;
