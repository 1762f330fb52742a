import type { GameKind } from '../game-kind.ts';
import { party } from './party/index.ts';
import { snap } from './snap/index.ts';
import { tactics } from './tactics/index.ts';
import { war } from './war/index.ts';

/** Every game, in the order of the commands and the help. */
export const GAMES: readonly GameKind[] = [snap, party, war, tactics];
