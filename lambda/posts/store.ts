import * as v from 'valibot';
import { DEFAULT_CALENDAR } from '../calendar.ts';
import type { Clock } from '../referee/clock.ts';
import { skipUnreadable } from '../referee/ports.ts';
import type { Settings } from '../referee/settings.ts';
import { isNewer, timeOf } from '../snowflake.ts';
import { type ItemKind, keyShape } from '../store/item-kind.ts';
import { FORMAT, newItem, pack, packReadable, read, readCount, unpack } from '../store/items.ts';
import { serverStore } from '../store/server-store.ts';
import { type Item, type Table, unsavedSince } from '../store/table.ts';
import { dueAt, type Plan, planSchema, type Schedule } from './schedule.ts';

/**
 * A schedule that is posting stands in the index `fastest`, in a scope of its own, with the time at which it is
 * due as its score. That index sorts the lowest score first, so the due rows need no index of their own.
 */
const DUE = { index: 'fastest', scope: 'posts', score: 'bestMs' } as const;

export const scheduleKey = keyShape('server#<server>', 'posts');
const haltKey = keyShape('posts', 'halt');

export const POST_ITEMS: ItemKind[] = [
  {
    key: scheduleKey,
    title: "A server's scheduled posts",
    check: readSchedule,
    exported: true,
    ifBothHold: bothSchedules,
    onErasure: 'scrub',
  },
  {
    key: haltKey,
    title: 'Why nothing is being posted',
    check: readHalt,
    exported: false,
    ifBothHold: 'keep',
    onErasure: 'scrub',
  },
];

const MAX_ATTEMPTS = 6;

/** Why nothing is posted in any server. */
export interface Halt {
  /** A digest of the bot token that Discord refused. Posts go on once there is another token. */
  refusedToken?: string;
  /** Discord has told the bot to wait until then. */
  until?: number;
}

export interface Stored extends Schedule {
  rev: number;
  settings: Settings;
  /** When the index has it due. A change of zone can leave this out of step with the plan. */
  listedAt?: number;
}

/** What a change starts from. `plan` is absent where posts were never turned on. */
export type Before = Omit<Stored, 'plan'> & { plan?: Plan };

export interface PostStore {
  load(server: string): Promise<Before>;
  /** Saves a new plan and lists when it is due, but no sooner than `notBefore`. `null` if someone saved first. */
  save(before: Before, plan: Plan, notBefore?: number): Promise<Stored | null>;
  /** Saves what `change` makes of the stored plan, however many others are saving. `undefined` changes nothing. */
  change(server: string, change: (before: Before) => Plan | undefined, notBefore?: number): Promise<Before>;
  /** The servers that are due, longest overdue first. */
  due(limit: number): Promise<string[]>;
  /** Has a schedule that cannot be read passed over until then, and leaves all else in it as it is. */
  putOff(server: string, until: number): Promise<void>;
  /** Works out again when a server is due, after a change of its zone. */
  reschedule(server: string): Promise<void>;
  /** Notes that a server is not quiet, if it has a schedule. */
  noteActivity(server: string): Promise<void>;
  halt(): Promise<Halt>;
  saveHalt(halt: Halt): Promise<void>;
}

const haltSchema = v.object({ refusedToken: v.optional(v.string()), until: v.optional(v.number()) });

export function postStore(db: Table, clock: Clock): PostStore {
  async function load(server: string): Promise<Before> {
    const item = await db.get(scheduleKey(server));
    // Read second, so that a save on the item's `rev` cannot rest on a zone that has since been changed.
    const settings = (await serverStore(db).settings(server).catch(skipUnreadable)) ?? {};
    const stored = item ? readSchedule(item) : { rev: 0, activeAt: 0 };
    return { server, settings, calendar: settings.calendar ?? DEFAULT_CALENDAR, ...stored };
  }

  async function save(before: Before, plan: Plan, notBefore = 0): Promise<Stored | null> {
    const key = scheduleKey(before.server);
    const due = dueAt({ ...before, plan }, clock.now());
    const state = packReadable(key, plan, (json) => v.parse(planSchema, json));
    const set = { format: FORMAT, rev: before.rev + 1, state };
    const change = due
      ? { set: { ...set, scope: DUE.scope, [DUE.score]: Math.ceil(Math.max(due, notBefore)) } }
      : { set, remove: ['scope', DUE.score] };
    const saved = await db.update(key, change, unsavedSince(before.rev));
    return saved && { ...before, ...readSchedule(saved) };
  }

  const change: PostStore['change'] = async (server, changed, notBefore) => {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const before = await load(server);
      const plan = changed(before);
      const after = plan ? await save(before, plan, notBefore) : before;
      if (after) return after;
    }
    throw new Error(`the posts of server ${server} kept changing`);
  };

  return {
    load,
    save,
    change,

    async reschedule(server) {
      await change(server, ({ plan }) => plan).catch(skipUnreadable);
    },

    async due(limit) {
      const rows = await db.rank(DUE.index, DUE.scope, limit, Math.floor(clock.now()));
      return rows.map(({ pk }) => pk.slice(pk.indexOf('#') + 1));
    },

    async putOff(server, until) {
      await db.update(scheduleKey(server), { set: { [DUE.score]: Math.ceil(until) } }, [DUE.score, 'exists']);
    },

    async noteActivity(server) {
      const now = Math.floor(clock.now());
      // Where there is no schedule, the condition fails and nothing is stored.
      await db.update(scheduleKey(server), { set: { playedAt: now } }, ['format', '<=', FORMAT]);
    },

    halt: async () => readHalt(await db.get(haltKey())),

    async saveHalt(halt) {
      await db.put(newItem(haltKey(), { ...halt }));
    },
  };
}

/** An item that is lost or damaged costs one more refusal, which writes it again. */
function readHalt(item: Item | null): Halt {
  const halt = v.safeParse(haltSchema, item);
  return halt.success ? halt.output : {};
}

/** The later of two admins' choices holds, and a post that either copy has made is not made again. */
function bothSchedules(here: Item, imported: Item): Item {
  const [ours, theirs] = [readSchedule(here), readSchedule(imported)];
  const [item, { plan }] = isNewer(theirs.plan.changedBy, ours.plan.changedBy)
    ? [imported, theirs]
    : [here, ours];
  const done = {
    morning: Math.max(ours.plan.done.morning, theirs.plan.done.morning),
    invitation: Math.max(ours.plan.done.invitation, theirs.plan.done.invitation),
  };
  const isAhead = done.morning > ours.plan.done.morning || done.invitation > ours.plan.done.invitation;
  if (item === here && !isAhead && theirs.activeAt <= ours.activeAt) return here;
  const playedAt = Math.max(ours.activeAt, theirs.activeAt);
  return { ...item, rev: ours.rev + 1, playedAt, state: pack({ ...plan, done }) };
}

function readSchedule(item: Item): Pick<Stored, 'plan' | 'rev' | 'activeAt' | 'listedAt'> {
  return read(item, () => {
    const plan = unpack(planSchema, item);
    return {
      plan,
      rev: readCount(item.rev),
      activeAt: Math.max(readCount(item.playedAt ?? 0), timeOf(plan.changedBy)),
      listedAt: item[DUE.score] as number | undefined,
    };
  });
}
