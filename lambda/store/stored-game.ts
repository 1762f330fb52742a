// A live game as JSON.
import * as v from 'valibot';
import { count, type GameKind, packLog, shoutLog } from '../door/index.ts';
import { kindNamed, type LiveGame } from '../referee/game.ts';
import { cardsSetting, read, readCount, unpackUpgraded } from './items.ts';
import { upgradeGame, withOutcome } from './older-formats.ts';
import { readPresses } from './press-store.ts';
import type { Item } from './table.ts';

const text = v.string();
const time = v.number();
const flag = v.optional(v.boolean());
const token = v.object({ value: text, at: time, misses: count, isProven: flag });

const turns = v.object({
  seats: v.array(v.object({ seenAt: time, notice: v.optional(v.picklist(['owed', 'sent'])) })),
  notices: v.array(v.object({ message: text, token, seats: v.array(count) })),
  restartedAt: v.optional(time),
  lastCall: v.optional(
    v.variant('phase', [
      v.object({ phase: v.picklist(['owed', 'sending']), askedAt: time }),
      v.object({ phase: v.literal('made'), until: time, checkedAt: time }),
    ]),
  ),
});

/** A game, but for `rev` and `presses`. Those are attributes of its item, where conditions can reach them. */
const storedGame = v.object({
  id: text,
  kind: text,
  seed: text,
  venue: v.object({
    application: text,
    channel: text,
    guild: v.nullable(text),
    locale: text,
    cards: cardsSetting,
  }),
  host: text,
  follows: v.optional(text),
  people: v.array(v.object({ id: text, name: text, joinedAfterMs: v.optional(count) })),
  state: v.unknown(),
  next: v.variant('is', [
    v.object({
      is: v.literal('waiting'),
      for: v.array(text),
      since: time,
      until: v.optional(time),
      lapsesAt: v.optional(time),
    }),
    v.object({ is: v.literal('showing'), forMs: count, isTimed: flag, isPaused: flag }),
  ]),
  ending: v.nullable(
    v.variant('kind', [
      v.object({
        kind: v.literal('final'),
        stoppedBy: v.optional(text),
        awaitsFrame: flag,
      }),
      v.object({
        kind: v.literal('closed'),
        reason: v.picklist(['cancelled', 'declined', 'lapsed', 'abandoned']),
      }),
    ]),
  ),
  handled: v.array(text),
  archived: v.boolean(),
  credited: count,
  dealer: v.variant('phase', [
    v.object({ phase: v.picklist(['unsure', 'claimed']), until: time }),
    v.object({ phase: v.picklist(['asleep', 'winding up']) }),
  ]),
  claim: count,
  oldestLiveClaim: count,
  delivery: v.object({
    message: v.nullable(text),
    drawnAt: time,
    clockLead: v.number(),
    tokens: v.array(token),
    relocation: v.nullable(
      v.object({ ...token.entries, channel: v.optional(text), message: v.optional(text) }),
    ),
    movedAt: v.optional(time),
    failures: count,
    backOffUntil: time,
    hidesNames: v.boolean(),
  }),
  shouts: v.optional(
    v.object({ heardAt: time, log: v.array(v.tuple([count, count, count])), pages: count, wasReset: flag }),
  ),
  turns: v.optional(turns),
  slot: v.optional(text),
  listedUntil: v.optional(time),
});

export function encodeGame({ rev, presses, ...game }: LiveGame): object {
  const { kind, state, shouts } = game;
  return {
    ...game,
    kind: kind.name,
    state: kind.stored.state.write(state),
    shouts: shouts && { ...shouts, log: packLog(shouts.log) },
  };
}

export function decodeGame(kinds: readonly GameKind[], json: unknown): Omit<LiveGame, 'rev' | 'presses'> {
  const stored = v.parse(storedGame, json);
  const kind = kindNamed(kinds, stored.kind);
  const shouts = stored.shouts && { ...stored.shouts, log: v.parse(shoutLog, stored.shouts.log) };
  return { ...stored, kind, state: v.parse(kind.stored.state.schema, stored.state), shouts };
}

export function readGame(item: Item, kinds: readonly GameKind[]): LiveGame | null {
  return read(item, () => {
    if (item.finished) return null;
    return { ...decodeGame(kinds, upgraded(item)), rev: readCount(item.rev), presses: readPresses(item) };
  });
}

/** The game's JSON in today's format, with its kind's own state left as it is. */
export function readStored(item: Item): v.InferOutput<typeof storedGame> {
  return v.parse(storedGame, upgraded(item));
}

function upgraded(item: Item): unknown {
  const json = unpackUpgraded(item, upgradeGame);
  return Number(item.format) < 4 ? withOutcome(json) : json;
}
