// What a server has asked to have posted, and which post comes next. It does no I/O.
import * as v from 'valibot';
import { type Calendar, dayIn, endOf, startOf, weekdayOf } from '../calendar.ts';

/** In the order of `weekdayOf`. */
export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const;
export const HOURS = { min: 0, max: 23 } as const;
/** Posts rest once this many whole days have passed in which nobody played. */
const QUIET_DAYS = 7;
const HOUR_MS = 3_600_000;

const POST_KINDS = ['morning', 'invitation'] as const;
const STOP_REASONS = ['channelGone', 'noAccess', 'noPermission', 'threadLocked'] as const;

const id = v.pipe(v.string(), v.digits());
const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const hour = v.pipe(whole, v.maxValue(HOURS.max));

export const planSchema = v.object({
  /** The latest `/snap posts` that changed anything. An older one that arrives late is ignored. */
  changedBy: id,
  isOn: v.boolean(),
  channel: id,
  /** The language of posts, unless the server's settings give one. */
  locale: v.string(),
  hour,
  /** Its hour counts only from `since`, so that setting one for earlier today invites nobody. */
  party: v.optional(v.object({ weekday: v.picklist(WEEKDAYS), hour, since: whole })),
  /** When posts began in this channel, and the last `day` on which an hour was given, whose post does not wait for it. */
  turnedOn: v.object({ day: whole, at: whole }),
  /** The latest day whose post of each kind is done with. */
  done: v.object({ morning: whole, invitation: whole }),
  /** The latest try at a post that is not known to be made. Nobody may try again before `until`. */
  claim: v.optional(
    v.object({ kind: v.picklist(POST_KINDS), day: whole, at: whole, until: whole, failures: whole }),
  ),
  /** Discord refused a post, so there are none until an admin turns them on again. */
  stopped: v.optional(v.object({ reason: v.picklist(STOP_REASONS), at: whole })),
});

export type Plan = v.InferOutput<typeof planSchema>;
export type StopReason = (typeof STOP_REASONS)[number];

/** A server's plan, with what is needed to say when it falls due. */
export interface Schedule {
  server: string;
  plan: Plan;
  calendar: Calendar;
  /** When someone last opened a game here, or an admin changed the plan. */
  activeAt: number;
}

export interface Post {
  kind: (typeof POST_KINDS)[number];
  day: number;
  /** When it is to be made. It may be made later, until its day ends. */
  at: number;
}

export function isPosting({ isOn, stopped }: Plan): boolean {
  return isOn && !stopped;
}

/** The first post that is still to be made. One whose day has ended is never made. */
export function nextPost(schedule: Schedule, now: number): Post | undefined {
  if (!isPosting(schedule.plan)) return undefined;
  const morning = nextMorning(schedule, now);
  const invitation = nextInvitation(schedule, now);
  return invitation && invitation.at < morning.at ? invitation : morning;
}

function nextMorning({ plan, calendar }: Schedule, now: number): Post {
  const day = Math.max(dayIn(calendar, now), plan.done.morning + 1);
  const at = day === plan.turnedOn.day ? plan.turnedOn.at : timeOn(calendar, day, plan.hour);
  return { kind: 'morning', day, at };
}

export function nextInvitation({ plan, calendar }: Schedule, now: number): Post | undefined {
  const { party, done } = plan;
  if (!party) return undefined;
  const from = Math.max(dayIn(calendar, now), done.invitation + 1);
  const first = from + ((WEEKDAYS.indexOf(party.weekday) - weekdayOf(from) + 7) % 7);
  const day = timeOn(calendar, first, party.hour) < party.since ? first + 7 : first;
  return { kind: 'invitation', day, at: timeOn(calendar, day, party.hour) };
}

/** When a sweep should next look at this server, if ever. */
export function dueAt(schedule: Schedule, now: number): number | undefined {
  const post = nextPost(schedule, now);
  return post && Math.max(post.at, schedule.plan.claim?.until ?? 0);
}

export function isResting({ calendar, activeAt }: Schedule, day: number): boolean {
  return activeAt < endOf(calendar, day - QUIET_DAYS - 1);
}

/** The plan once a post has been made, or passed over. */
export function withDone({ claim, ...plan }: Plan, { kind, day }: Pick<Post, 'kind' | 'day'>): Plan {
  return { ...plan, done: { ...plan.done, [kind]: Math.max(day, plan.done[kind]) } };
}

/** Where the clocks skip the last hour of a day, its post comes an hour sooner, since none is made a day late. */
function timeOn(calendar: Calendar, day: number, hour: number): number {
  return Math.min(startOf(day, calendar.zone, hour), endOf(calendar, day) - HOUR_MS);
}
