export const PLAYERS = { min: 2, max: 7, default: 4 } as const;
export const ROUNDS = { min: 1, max: 1000, default: 40 } as const;
export const MODES = ['race', 'classic', 'watch'] as const;
export const PACES = ['fast', 'normal', 'relaxed'] as const;
export const UNTILS = ['first-out', 'last-standing'] as const;
export const BOTS = ['easy', 'normal', 'hard'] as const;

/** What each option of a new game may be. */
export const START_OPTIONS = {
  players: PLAYERS,
  rounds: ROUNDS,
  mode: MODES,
  pace: PACES,
  until: UNTILS,
  bots: BOTS,
} as const;

export type Pace = (typeof PACES)[number];
export type Until = (typeof UNTILS)[number];

export interface SnapOptions {
  players: number;
  rounds: number;
  mode: (typeof MODES)[number];
  pace: Pace;
  until: Until;
  bots: (typeof BOTS)[number];
  /** Version 2 gives a race the same odds at every table. Without it, every seat flips and every round shows. */
  rules?: 2;
}

/** A small table is dealt past most of its rounds, so it needs more of them for as long a game. */
const RACE_ROUNDS: Record<number, number> = { 2: 200, 3: 70 };

/** How long a flip stays open. */
export const PACE_MS: Record<Pace, number> = { fast: 2000, normal: 3000, relaxed: 6000 };

/** Nobody reacts sooner, so an earlier press was meant for the frame before. */
export const EARLIEST_SHOUT_MS = 150;

/** Whether a press this long after a flip is a shout at that flip. */
export function isInWindow(ms: number | null, pace: Pace): boolean {
  return ms !== null && ms >= EARLIEST_SHOUT_MS && ms <= PACE_MS[pace];
}

export function withDefaults(chosen: Partial<SnapOptions>): SnapOptions {
  const { players = PLAYERS.default, rounds = ROUNDS.default, mode = 'race', pace = 'normal' } = chosen;
  // A race of five or more would otherwise end in about seven rounds.
  const until = chosen.until ?? (mode === 'race' && players >= 5 ? 'last-standing' : 'first-out');
  const bots = mode === 'watch' ? 'normal' : (chosen.bots ?? 'normal');
  return { players, rounds, mode, pace, until, bots };
}

/** The options of a new game in the bot, under the current rules, once it is known how many people play. */
export function tableOptions(chosen: Partial<SnapOptions>, people: number): SnapOptions {
  const players = chosen.players ?? Math.max(PLAYERS.default, people);
  const options = withDefaults({ ...chosen, players });
  if (options.mode !== 'race') return options;
  return { ...options, rounds: chosen.rounds ?? RACE_ROUNDS[players] ?? ROUNDS.default, rules: 2 };
}
