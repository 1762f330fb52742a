import { type Almanac, monthNameOf } from './almanac.ts';

export interface Finished {
  user: string;
  day: number;
  startedAt: number;
  /** The score, in tenths of a second. */
  tenths: number;
}

export interface MonthRow {
  user: string;
  total: number;
  days: number;
}

/** What a server's lists, streaks and titles should be, from the tries that were finished and what admins did. */
export class Ledger {
  titles: { month: string; user: string }[] = [];
  readonly keptOff = new Set<string>();
  private readonly all: Finished[] = [];
  private listed: Finished[] = [];
  private readonly settled = new Set<string>();
  /** By user, or by `everyone`: tries that began up to then are off the lists. */
  private readonly resetAt = new Map<string, number>();
  private readonly forgotAt = new Map<string, number>();

  constructor(private readonly almanac: Almanac) {}

  enter(finished: Finished): void {
    const { user, startedAt } = finished;
    this.all.push(finished);
    const wasReset = [user, 'everyone'].some((whom) => startedAt <= (this.resetAt.get(whom) ?? 0));
    if (!wasReset && !this.keptOff.has(user)) this.listed.push(finished);
  }

  reset(whom: string, at: number): void {
    this.resetAt.set(whom, at);
    this.listed = this.listed.filter(({ user }) => whom !== 'everyone' && user !== whom);
  }

  removeTitles(whom: string): void {
    this.titles = this.titles.filter(({ user }) => whom !== 'everyone' && user !== whom);
  }

  forget(user: string, at: number): void {
    this.forgotAt.set(user, at);
    this.reset(user, at);
    this.removeTitles(user);
  }

  /** Crowns the leaders of each month before today's, once. */
  settle(today: number): void {
    for (const month of new Set(this.all.map(({ day }) => monthNameOf(day)))) {
      if (month === monthNameOf(today) || this.settled.has(month)) continue;
      this.settled.add(month);
      const rows = this.month(month);
      const leaders = rows.length > 1 ? rows.filter(({ total }) => total === rows[0]?.total) : [];
      this.titles.push(...leaders.map(({ user }) => ({ month, user })));
    }
  }

  /** Fastest first. */
  day(day: number): Finished[] {
    return this.listed.filter((one) => one.day === day).sort((one, other) => one.tenths - other.tenths);
  }

  /** 0 if the user is not on that day's list. */
  placeOn(day: number, user: string): number {
    const own = this.day(day).find((one) => one.user === user);
    return own ? 1 + this.day(day).filter(({ tenths }) => tenths < own.tenths).length : 0;
  }

  /** Highest first. */
  month(month: string): MonthRow[] {
    const played = this.listed.filter(({ day }) => monthNameOf(day) === month);
    const rows = [...new Set(played.map(({ user }) => user))].map((user) => {
      const points = played.flatMap((one) =>
        one.user === user ? Math.round(60_000 / (600 + one.tenths)) : [],
      );
      const best = points.sort((one, other) => other - one).slice(0, 15);
      return { user, total: best.reduce((total, day) => total + day), days: points.length };
    });
    return rows.sort((one, other) => other.total - one.total);
  }

  /** A miss ends a person's run if it follows another within a week. */
  streakOf(user: string, today: number): number {
    const own = this.all.filter((one) => one.user === user && one.startedAt > (this.forgotAt.get(user) ?? 0));
    return this.runOf(own, today, 7);
  }

  serverStreak(today: number): number {
    return this.runOf(this.all, today, Infinity);
  }

  /** Walks the days up to today. One miss in `forgivingDays` is let off. */
  private runOf(played: Finished[], today: number, forgivingDays: number): number {
    let [run, missed] = [0, 0];
    for (let day = Math.min(...played.map(({ day }) => day)); day <= today; day++) {
      if (played.some((one) => one.day === day)) run++;
      else if (day < today && run > 0 && !this.almanac.shortDays.has(day))
        [run, missed] = day - missed < forgivingDays ? [0, 0] : [run, day];
    }
    return run;
  }
}
