// Discord's timestamps, such as `<t:1800000000:R>`, in your language and your browser's time zone.
import { serverTime, you } from './connection.ts';
import { el } from './dom.ts';

const NUMERIC_DATE = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;
const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: NUMERIC_DATE,
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { ...NUMERIC_DATE, hour: 'numeric', minute: '2-digit' },
  S: { ...NUMERIC_DATE, hour: 'numeric', minute: '2-digit', second: '2-digit' },
};
/** Each unit, its length in seconds, and the shortest time that is given in it. */
const UNITS = [
  ['year', 365 * 86_400, 320 * 86_400],
  ['month', 30 * 86_400, 26 * 86_400],
  ['day', 86_400, 84_600],
  ['hour', 3600, 3570],
  ['minute', 60, 60],
] as const;

export const TIMESTAMP = /^<t:(-?\d{1,12})(?::([RtTdDfFsS]))?>/;

export function timestamp(seconds: number, style = 'f'): HTMLElement {
  const date = new Date(seconds * 1000);
  const written = (options?: Intl.DateTimeFormatOptions) => date.toLocaleString(you()?.locale, options);
  const common = { dateTime: date.toJSON(), title: written(STYLES.F) };
  return style === 'R'
    ? el('time', { ...common, className: 'relative', ariaLive: 'off' }, relative(date.getTime()))
    : el('time', common, written(STYLES[style]));
}

/** Brings every relative time on the page up to date. */
export function tickTimes(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>('time.relative')) {
    const text = relative(Date.parse(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}

function relative(time: number): string {
  const seconds = Math.round((time - serverTime()) / 1000) || 0;
  const [unit, size] = UNITS.find(([, , from]) => Math.abs(seconds) >= from) ?? ['second', 1];
  // `auto` words zero as "now", but would also turn "in 1 day" into "tomorrow", which may be untrue.
  const format = new Intl.RelativeTimeFormat(you()?.locale, { numeric: seconds === 0 ? 'auto' : 'always' });
  return format.format(Math.sign(seconds) * Math.round(Math.abs(seconds) / size), unit);
}
