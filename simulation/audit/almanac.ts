const DAY_MS = 86_400_000;
/** Every zone's midnight falls on a quarter of an hour. */
const STEP_MS = 15 * 60_000;

/** A server's days, worked out from the dates that its clocks have shown, with none of the bot's code. */
export class Almanac {
  /** The days that a change of zone cut short or skipped. */
  readonly shortDays = new Set<number>();
  private readonly zones = [{ from: 0, clocks: clocksOf('UTC') }];

  /** The latest date that the server's clocks had shown by then, counting from 1 January 1970. */
  dayAt(at: number): number {
    const shown = this.zones.flatMap(({ from, clocks }, index) => {
      const until = Math.min(at, this.zones[index + 1]?.from ?? at);
      return from <= at ? Date.parse(clocks.format(until)) / DAY_MS : [];
    });
    return Math.max(...shown);
  }

  nextMidnight(after: number): number {
    const day = this.dayAt(after);
    let at = after - (after % STEP_MS);
    while (this.dayAt(at) <= day) at += STEP_MS;
    return at;
  }

  move(zone: string, at: number): void {
    const [day, promisedEnd] = [this.dayAt(at), this.nextMidnight(at)];
    this.zones.push({ from: at, clocks: clocksOf(zone) });
    if (this.dayAt(promisedEnd - 1) === day) return;
    for (let short = day; short <= this.dayAt(at); short++) this.shortDays.add(short);
  }
}

/** As in "January 2027". */
export function monthNameOf(day: number): string {
  return new Date(day * DAY_MS).toLocaleDateString('en-US', {
    month: 'long',
    year: 'numeric',
    timeZone: 'UTC',
  });
}

/** Swedish writes a date as 2027-01-31, which `Date.parse` reads as that day in UTC. */
function clocksOf(timeZone: string): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat('sv-SE', { timeZone });
}
