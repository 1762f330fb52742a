// A server's calendar. A day is a local date, counted from 1 January 1970, so one date has one number in
// every zone. A month is counted from January 1970.

/** The zone of a server that has chosen none. */
export const UTC = 'UTC';

const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
const FIRST_YEAR = 1970;
/** Day 0 was a Thursday. */
const FIRST_WEEKDAY = 3;
/** A streak looks back only over the days that it missed, so older short days do not matter. */
const SHORT_DAYS_KEPT = 14;

/** When a server's days turn. */
export interface Calendar {
  zone: string;
  /** The server's day when its zone was last changed, and the instant at which that day began. */
  since?: { day: number; at: number };
  /** The latest days that a change of zone cut short or skipped. Missing one breaks no streak. */
  shortDays?: number[];
}

export const DEFAULT_CALENDAR: Calendar = { zone: UTC };

/** Making a formatter takes far longer than using one. */
const offsetFormats = new Map<string, Intl.DateTimeFormat>();

/** A server's day at an instant. It never goes back: after a move west, it waits for the clocks to catch up. */
export function dayIn({ zone, since }: Calendar, epochMs: number): number {
  if (!since) return dayAt(epochMs, zone);
  return epochMs < since.at ? since.day - 1 : Math.max(since.day, dayAt(epochMs, zone));
}

/** The instant at which a server's day gives way to the next. A change of zone reopens no day that has ended. */
export function endOf({ zone, since }: Calendar, day: number): number {
  return since && day < since.day ? since.at - (since.day - 1 - day) * DAY_MS : startOf(day + 1, zone);
}

/** The calendar of a server that moves to another zone at `now`. */
export function movedTo(calendar: Calendar, zone: string, now: number): Calendar {
  if (zone === calendar.zone) return calendar;
  const before = dayIn(calendar, now);
  const day = Math.max(before, dayAt(now, zone));
  const isCutShort = startOf(before + 1, zone) < endOf(calendar, before);
  const cut = isCutShort ? Array.from({ length: day - before + 1 }, (_, index) => before + index) : [];
  return {
    zone,
    since: { day, at: day > before ? now : endOf(calendar, day - 1) },
    shortDays: [...new Set([...(calendar.shortDays ?? []), ...cut])].slice(-SHORT_DAYS_KEPT),
  };
}

/** The date that a zone's clocks show at an instant. */
export function dayAt(epochMs: number, zone: string = UTC): number {
  return Math.floor(wallTime(epochMs, zone) / DAY_MS);
}

/**
 * The instant at which a day starts, or an hour of it. An hour that the clocks show twice starts the first
 * time, and one that they skip starts when they jump.
 */
export function startOf(day: number, zone: string = UTC, hour = 0): number {
  const wanted = day * DAY_MS + hour * HOUR_MS;
  // If the clocks change near that time, one of these has the offset before the change and one the offset after.
  const candidates = [wanted - DAY_MS, wanted + DAY_MS].map((near) => wanted - offsetAt(near, zone));
  return Math.min(...candidates.filter((instant) => wallTime(instant, zone) >= wanted));
}

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: number): number {
  return (day + FIRST_WEEKDAY) % 7;
}

export function monthOf(day: number): number {
  const date = dateOf(day);
  return (date.getUTCFullYear() - FIRST_YEAR) * 12 + date.getUTCMonth();
}

export function firstDayOf(month: number): number {
  return Date.UTC(FIRST_YEAR, month) / DAY_MS;
}

/** A day as a `Date`, which shows that day when it is read or formatted in UTC. */
export function dateOf(day: number): Date {
  return new Date(day * DAY_MS);
}

function wallTime(epochMs: number, zone: string): number {
  return epochMs + offsetAt(epochMs, zone);
}

/** How far a zone's clocks are ahead of UTC. UTC itself skips `Intl`, whose zone data is slow to load. */
function offsetAt(epochMs: number, zone: string): number {
  if (zone === UTC) return 0;
  const format =
    offsetFormats.get(zone) ??
    new Intl.DateTimeFormat('en-US', { timeZone: zone, timeZoneName: 'longOffset' });
  offsetFormats.set(zone, format);
  const [, sign = '+', hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(epochMs)) ?? [];
  return (sign === '+' ? 1 : -1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}
