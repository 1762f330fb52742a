import { speedMs } from '../../core/games/ranking.ts';
import type { Item } from '../../lambda/store/table.ts';
import { type Evening, PASSER_BY } from '../evening.ts';
import { stateIn } from '../stored.ts';
import { snap } from '../whims.ts';
import type { Credit, Ranked } from './case.ts';

const TOTALS = [
  'snap.games',
  'snap.wins',
  'snap.snaps',
  'snap.wrongShouts',
  'war.won',
  'war.lost',
  'war.drawn',
];
const LISTED = { wins: 10, fastest: 5 };

interface Stored {
  season?: number;
  totals?: Record<string, Record<string, number>>;
  standings?: { snap?: { allTime: Ranked } };
}

export interface Earning extends Credit {
  joinedAt: number;
}

/** Each person's stats and each list are the sum of what the audit found that they had earned, and no more. */
export async function auditStats(
  evening: Evening,
  items: Map<string, Item>,
  earned: Map<string, Earning[]>,
): Promise<void> {
  const { witness, chronicle, guild } = evening;
  const lastAt = (did: string, subject: string): number =>
    Math.max(
      0,
      ...[...chronicle.acts.values()]
        .filter((act) => act.did === did && (act.game ?? act.user) === subject)
        .map(({ at }) => at),
    );
  const season = lastAt('reset', '0');
  const standings: Ranked[] = [];

  for (const [user, all] of earned) {
    const forgotAt = lastAt('forget', user);
    const resetAt = Math.max(season, lastAt('reset', user));
    const earnings = all.filter(({ joinedAt }) => joinedAt > forgotAt);
    const row = items.get(`player#${user} stats#${guild}`);
    const stored = row ? stateIn<Stored>(row) : {};
    for (const name of TOTALS) {
      const tally = sum(earnings.map(({ totals }) => totals[name] ?? 0));
      const [book = '', total = ''] = name.split('.');
      const held = stored.totals?.[book]?.[total] ?? 0;
      witness.expect(held === tally, `stats hold ${held} ${name}, not ${tally}`);
    }

    const ranked = earnings.flatMap(({ ranked, joinedAt }) => (ranked && joinedAt > resetAt ? [ranked] : []));
    const standing = { wins: 0, right: 0, wrong: 0, totalMs: 0 };
    for (const name of Object.keys(standing) as (keyof Ranked)[]) {
      standing[name] = sum(ranked.map((game) => game[name]));
      const held = stored.season === season ? (stored.standings?.snap?.allTime[name] ?? 0) : 0;
      witness.expect(held === standing[name], `a standing holds ${held} ${name}, not ${standing[name]}`);
    }
    standings.push(standing);
  }
  for (const period of ['all', 'month']) await auditLeaderboard(evening, period, standings);
}

async function auditLeaderboard(
  { world, witness, guild }: Evening,
  period: string,
  standings: Ranked[],
): Promise<void> {
  const asked = world.discord.command(PASSER_BY, { channel: '1', guild }, snap('leaderboard', { period }));
  const fields = (await world.clock.finish(asked)).message?.embeds[0]?.fields ?? [];
  const shown = fields.flatMap(({ value }) =>
    Array.from(value.matchAll(/· ([\d.]+)/g), ([, score]) => Number(score)),
  );
  const wins = standings.flatMap(({ wins }) => wins || []).sort((one, other) => other - one);
  const speeds = standings.flatMap((standing) => speedMs(standing) ?? []).sort((one, other) => one - other);
  const due = [...wins.slice(0, LISTED.wins), ...speeds.slice(0, LISTED.fastest).map((ms) => ms / 1000)];
  const agree =
    shown.length === due.length && due.every((score, row) => Math.abs(score - (shown[row] ?? 0)) < 0.01);
  witness.expect(agree, `the leaderboard for ${period} shows ${shown}, not ${due}`);
}

function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
