import type { DailyScript } from './daily.ts';
import { MATCH_RULES, type MatchRule } from './match-rules.ts';
import type { PartyOptions, PartyScript } from './party.ts';
import { snapEvents } from './play.ts';
import { type LoggedShout, ShoutLog } from './shout-log.ts';
import { dealSnap, isHeard } from './snap.ts';
import type { SnapEvent } from './snap-events.ts';
import type { SnapOptions } from './snap-options.ts';
import type { TacticsScript } from './tactics.ts';

export const NEWEST_FORMAT = 4;
/** Format 3 knew only the first week's rules. */
const FORMAT_3_RULES: readonly string[] = MATCH_RULES.slice(0, 7);

/** All that determines a game of Snap. */
export interface SnapScript {
  seed: string;
  options: SnapOptions;
  /** How many of the first seats people took. */
  people: number;
  /** Rounds played: fewer than the rules allow if the game was stopped. */
  played: number;
  /** The people's shouts that counted, by round and then by seat. */
  shouts: LoggedShout[];
  /** The seat of the person who stopped the game, and so cannot win it. */
  resigned?: number;
}

interface RecordHeader {
  format: number;
  seed: string;
  fingerprint: string;
  /** One for each seat. */
  names: string[];
}

/** The `.json` file that `Transcript` sends and `snapwar replay` reads. */
export type GameRecord = RecordHeader &
  (
    | (SnapScript & { game: 'snap' })
    | (PartyScript & { game: 'party' })
    | (DailyScript & { game: 'daily' })
    | (TacticsScript & { game: 'tactics' })
    | { game: 'war' }
  );

/** The oldest format that holds all of a game, so that earlier releases read what they can and refuse the rest. */
export function recordFormat(record: {
  game: string;
  options?: object;
  resigned?: number;
  rule?: MatchRule;
  forgivesSlowest?: boolean;
}): number {
  const { rule = record.rule, rules }: Partial<SnapOptions & PartyOptions> = record.options ?? {};
  if (record.forgivesSlowest || (rule !== undefined && !FORMAT_3_RULES.includes(rule))) return 4;
  if (record.game === 'tactics' || rule !== undefined) return 3;
  return record.game === 'party' || rules !== undefined || record.resigned !== undefined ? 2 : 1;
}

/** Plays the script again. Throws, on reaching it, at anything that could not have happened. */
export function* replaySnap(script: SnapScript): Generator<SnapEvent> {
  const { seed, options, people, played, shouts, resigned } = script;
  const game = dealSnap(seed, options, people);
  const log = new ShoutLog(shouts);
  yield* snapEvents(
    seed,
    game,
    () => log.take(game.played + 1, (shout) => isHeard(game, shout)),
    played,
    resigned,
  );
  log.finish();
  if (game.played !== played) throw new Error(`the game ended after ${game.played} rounds, not ${played}`);
}
