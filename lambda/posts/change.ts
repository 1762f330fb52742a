// What the options of `/snap posts` make of a server's plan. It does no I/O.
import { dayIn } from '../calendar.ts';
import { isPosting, type Plan, type WEEKDAYS } from './schedule.ts';
import type { Before } from './store.ts';

export const OFF = 'off';

export interface Options {
  hour?: number;
  party?: (typeof WEEKDAYS)[number] | typeof OFF;
  'party-hour'?: number;
  turn?: typeof OFF;
}

/** The interaction that asks, and where. */
export interface Asking {
  id: string;
  now: number;
  channel: string;
  locale: string;
}

export type Mistake = 'offAlone' | 'needsHour' | 'needsPartyDay' | 'needsPartyHour';

/** `undefined` if there is nothing to change. */
export function changedPlan(before: Before, options: Options, asking: Asking): Plan | Mistake | undefined {
  const { turn, ...others } = options;
  if (turn && Object.keys(others).length > 0) return 'offAlone';
  if (turn) return before.plan && { ...before.plan, changedBy: asking.id, isOn: false };

  const plan = options.hour === undefined ? before.plan : withMorning(before, options.hour, asking);
  if (!plan?.isOn) return 'needsHour';
  const party = changedParty(plan.party, options, asking.now);
  return typeof party === 'string' ? party : { ...plan, changedBy: asking.id, party };
}

/** Posts that already work in this channel keep their progress, so that it gets no second post for the day. */
function withMorning({ plan, calendar }: Before, hour: number, { id, now, channel, locale }: Asking): Plan {
  const turnedOn = { day: dayIn(calendar, now), at: now };
  if (plan && isPosting(plan) && plan.channel === channel)
    return { ...plan, hour, locale, turnedOn: { ...plan.turnedOn, day: turnedOn.day } };
  const done = { morning: turnedOn.day - 1, invitation: plan?.done.invitation ?? 0 };
  return { changedBy: id, isOn: true, channel, locale, hour, party: plan?.party, turnedOn, done };
}

function changedParty(party: Plan['party'], options: Options, now: number): Plan['party'] | Mistake {
  if (options.party === OFF) return undefined;
  if (options.party === undefined && options['party-hour'] === undefined) return party;
  const weekday = options.party ?? party?.weekday;
  const hour = options['party-hour'] ?? party?.hour;
  if (weekday === undefined) return 'needsPartyDay';
  return hour === undefined ? 'needsPartyHour' : { weekday, hour, since: now };
}
