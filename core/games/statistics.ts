const PERCENTILES = { min: 0, p5: 5, p25: 25, p50: 50, p75: 75, p95: 95, p99: 99, max: 100 } as const;
/** The histogram has about this many bars, or fewer. */
const BINS = 30;

export interface Statistics<Measure extends string = string> {
  games: number;
  mean: Record<Measure, number>;
  /** Of each mean. One game has none. */
  standardError: Record<Measure, number | null>;
  /** Of a game's length, by nearest rank. */
  percentiles: Record<keyof typeof PERCENTILES, number>;
  /** Games won outright, by seat. */
  wins: number[];
  ties: number;
  /** Games by length, both ends included. */
  histogram: { from: number; to: number; games: number }[];
}

/** Running totals, whose size depends on the longest game and not on how many there are. */
export class Tally<Measure extends string> {
  private readonly totals: { measure: Measure; sum: number; squares: number }[];
  private readonly gamesByLength: number[] = [];
  private readonly wins: number[];
  private ties = 0;
  private games = 0;

  constructor(measures: readonly Measure[], seats: number) {
    this.totals = measures.map((measure) => ({ measure, sum: 0, squares: 0 }));
    this.wins = new Array(seats).fill(0);
  }

  add(counts: Record<Measure, number>, length: number, winner: number | null): void {
    this.games++;
    for (const total of this.totals) {
      const count = counts[total.measure];
      total.sum += count;
      total.squares += count * count;
    }
    while (this.gamesByLength.length <= length) this.gamesByLength.push(0);
    (this.gamesByLength[length] as number)++;
    if (winner === null) this.ties++;
    else (this.wins[winner] as number)++;
  }

  statistics(): Statistics<Measure> {
    const { games, wins, ties } = this;
    const each = <T>(figure: (sum: number, squares: number) => T) =>
      Object.fromEntries(
        this.totals.map(({ measure, sum, squares }) => [measure, figure(sum, squares)]),
      ) as Record<Measure, T>;
    const percentiles = Object.fromEntries(
      Object.entries(PERCENTILES).map(([name, percent]) => [name, this.percentile(percent)]),
    ) as Statistics['percentiles'];
    return {
      games,
      mean: each((sum) => sum / games),
      standardError: each((sum, squares) =>
        games > 1 ? Math.sqrt(Math.max(0, squares - (sum * sum) / games) / (games - 1) / games) : null,
      ),
      percentiles,
      wins,
      ties,
      histogram: this.histogram(percentiles.min, percentiles.max),
    };
  }

  private percentile(percent: number): number {
    let rank = Math.max(1, Math.ceil((this.games * percent) / 100));
    return this.gamesByLength.findIndex((games) => {
      rank -= games;
      return rank <= 0;
    });
  }

  private histogram(shortest: number, longest: number): Statistics['histogram'] {
    const width = roundWidth((longest - shortest + 1) / BINS);
    const bins: Statistics['histogram'] = [];
    for (let from = shortest - ((shortest - 1) % width); from <= longest; from += width) {
      const games = this.gamesByLength.slice(from, from + width).reduce((sum, count) => sum + count);
      bins.push({ from, to: from + width - 1, games });
    }
    return bins;
  }
}

/** The first of 1, 2, 5, 10, 20, 50 and so on to reach `least`. */
function roundWidth(least: number): number {
  return [1, 2, 5].find((width) => width >= least) ?? 10 * roundWidth(least / 10);
}
