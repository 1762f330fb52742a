import { snapEvents } from './play.ts';
import { dealSnap, isHeard } from './snap.ts';
import type { Shout, SnapEvent } from './snap-events.ts';
import type { SnapOptions } from './snap-options.ts';

export const RECORD_FORMAT = 1;
export const NEWEST_FORMAT = 2;

export interface LoggedShout {
  round: number;
  seat: number;
  ms: number;
}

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
export type GameRecord = (RecordHeader & SnapScript & { game: 'snap' }) | (RecordHeader & { game: 'war' });

/** The oldest format that holds all of a game, so that earlier releases read what they can and refuse the rest. */
export function recordFormat(record: { game: string; options?: object; resigned?: number }): number {
  const hasRules = (record.options as Partial<SnapOptions> | undefined)?.rules !== undefined;
  return record.game === 'party' || hasRules || record.resigned !== undefined ? 2 : 1;
}

/** Plays the script again. Throws, on reaching it, at anything that could not have happened. */
export function* replaySnap(script: SnapScript): Generator<SnapEvent> {
  const { seed, options, people, played, shouts, resigned } = script;
  const game = dealSnap(seed, options, people);
  let used = 0;

  function hear(): Shout[] {
    const heard: Shout[] = [];
    for (let shout = shouts[used]; shout?.round === game.played + 1; shout = shouts[++used]) {
      if (!isHeard(game, shout) || shout.seat <= (heard.at(-1)?.seat ?? -1)) throw impossible(shout);
      heard.push({ seat: shout.seat, ms: shout.ms });
    }
    return heard;
  }

  yield* snapEvents(seed, game, hear, played, resigned);
  const unused = shouts[used];
  if (unused) throw impossible(unused);
  if (game.played !== played) throw new Error(`the game ended after ${game.played} rounds, not ${played}`);
}

function impossible({ round, seat, ms }: LoggedShout): Error {
  return new Error(`impossible shout: seat ${seat} could not have shouted at ${ms} ms in round ${round}`);
}
