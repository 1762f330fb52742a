import * as v from 'valibot';
import type { Game } from '../referee/game.ts';
import { kindNamed } from '../referee/rules.ts';
import { packLog, type StoredKind, shoutLog } from './codecs.ts';
import { count } from './items.ts';

const text = v.string();
const time = v.number();
const token = v.object({ value: text, at: time, misses: count });

const commonFrame = v.variant('kind', [
  v.object({ kind: v.literal('waiting'), deadline: time }),
  v.object({ kind: v.picklist(['ready', 'flip', 'paused']) }),
  v.object({ kind: v.literal('final'), resigned: v.optional(count), isFlipOpen: v.optional(v.boolean()) }),
  v.object({ kind: v.literal('closed'), reason: v.picklist(['cancelled', 'declined', 'lapsed']) }),
]);

/** These keys are part of the stored format, whatever the code calls them. */
const state = v.object({
  id: text,
  application: text,
  channel: text,
  guild: v.nullable(text),
  locale: text,
  host: text,
  people: v.array(v.object({ id: text, name: text })),
  seed: text,
  turn: count,
  from: count,
  lease: time,
  asleep: v.boolean(),
  changed: v.boolean(),
  handled: v.array(text),
  archived: v.boolean(),
  message: v.nullable(text),
  drawnAt: time,
  clockLead: v.number(),
  failures: count,
  tokens: v.array(token),
  move: v.nullable(token),
  kind: text,
  frame: v.unknown(),
  log: v.optional(shoutLog, []),
  pages: v.optional(count, 0),
  joined: v.optional(v.array(count), []),
  credited: v.optional(count),
  windingUp: v.optional(v.boolean(), false),
  backOff: v.optional(time, 0),
  hidesNames: v.optional(v.boolean(), false),
});

/** Leaves out what has attributes of its own, where presses and conditions can reach it. */
export function readState(kinds: readonly StoredKind[], json: unknown): Omit<Game, 'rev' | 'presses'> {
  const saved = v.parse(state, json);
  const { id, seed, host, log, pages, handled, archived, application, channel, guild, locale } = saved;
  const { failures, asleep, message, drawnAt, clockLead, tokens, hidesNames } = saved;
  const rules = kindNamed(kinds, saved.kind);
  return {
    ...v.parse(rules.stored.state.read, json),
    ...{ id, rules, seed, host, log, pages, handled, archived },
    people: saved.people.map((person, seat) => ({ ...person, joinedAfterMs: saved.joined[seat] })),
    credited: saved.credited ?? (archived ? saved.people.length : 0),
    place: { application, channel, guild, locale },
    frame: v.parse(v.union([commonFrame, rules.stored.frame]), saved.frame),
    schedule: {
      ...{ claim: saved.turn, oldestLiveClaim: saved.from, failures, asleep },
      ...{ claimedUntil: saved.lease, backOffUntil: saved.backOff, isWindingUp: saved.windingUp },
    },
    delivery: {
      message,
      drawnAt,
      clockLead,
      tokens,
      hidesNames,
      isOutdated: saved.changed,
      relocation: saved.move,
    },
  };
}

/** The keys come in the order of the compressor's dictionary. Those that it lacks are left out while unused. */
export function stateOf(kinds: readonly StoredKind[], game: Game): object {
  const { id, rules, place, host, people, seed, schedule, delivery, handled, archived, frame } = game;
  const { application, channel, guild, locale } = place;
  const { message, drawnAt, clockLead, tokens } = delivery;
  return {
    ...{ id, application, channel, guild, locale, host },
    people: people.map(({ id, name }) => ({ id, name })),
    seed,
    turn: schedule.claim,
    from: schedule.oldestLiveClaim,
    lease: schedule.claimedUntil,
    asleep: schedule.asleep,
    changed: delivery.isOutdated,
    ...{ handled, archived, message, drawnAt, clockLead, failures: schedule.failures, tokens },
    move: delivery.relocation,
    kind: rules.name,
    frame,
    ...kindNamed(kinds, rules.name).stored.state.write(game),
    ...(rules.shoutButton && { log: packLog(game.log), pages: game.pages }),
    joined: people.map(({ joinedAfterMs = 0 }) => joinedAfterMs),
    credited: game.credited || undefined,
    windingUp: schedule.isWindingUp || undefined,
    backOff: schedule.backOffUntil || undefined,
    hidesNames: delivery.hidesNames || undefined,
  };
}
