import type { GameKind } from '../door/index.ts';
import { daily } from './daily/index.ts';
import { party } from './party/index.ts';
import { snap } from './snap/index.ts';
import { tactics } from './tactics/index.ts';
import { war } from './war/index.ts';

/** Every game, in the order of the commands and the help. */
export const GAMES: readonly GameKind[] = [snap, party, daily, war, tactics];
