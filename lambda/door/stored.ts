// What is kept of a game, while it is played and afterwards.
import * as v from 'valibot';
import type { LoggedShout } from '../../core/games/shout-log.ts';

export { timeOf } from '../snowflake.ts';

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const countFromZero = v.optional(count, 0);

export interface Codec<Value> {
  schema: v.GenericSchema<unknown, Value>;
  write(value: Value): unknown;
}

/** For a value that is plain JSON, or with `write` for one that the schema builds from JSON. */
export function codec<Value>(schema: v.GenericSchema<NoInfer<Value>, Value>): Codec<Value>;
export function codec<Stored, Value>(
  schema: v.GenericSchema<Stored, Value>,
  write: (value: NoInfer<Value>) => NoInfer<Stored>,
): Codec<Value>;
export function codec(schema: v.GenericSchema, write = (value: unknown): unknown => value): Codec<unknown> {
  return { schema, write };
}

/** What the referee noted while a game was played, for its script. */
export interface Past {
  /** The seat of the player who stopped the game, if one did. */
  resigned?: number;
  /** All that `whenDue` reported as `heard`. */
  shouts: LoggedShout[];
  /** In a game of shouts: the server's lists were reset after it opened. */
  wasReset?: boolean;
}

/** A finished game. It has user ids and no names, so that forgetting someone need not find it. */
export interface Replay<Script = unknown> {
  id: string;
  /** The name of its kind. */
  game: string;
  seed: string;
  /** In seat order. */
  users: string[];
  script: Script;
  /** When its last frame can first have appeared. The oldest replays do not say. */
  board?: { shownAt: number };
}

/** Shouts are stored as triples, which take less than half the room. */
export const shoutLog = v.pipe(
  v.array(v.tuple([count, count, count])),
  v.mapItems(([round, seat, ms]) => ({ round, seat, ms })),
);

export function packLog(log: LoggedShout[]): [number, number, number][] {
  return log.map(({ round, seat, ms }) => [round, seat, ms]);
}
