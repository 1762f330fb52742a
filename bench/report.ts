export interface Row {
  what: string;
  measured: string;
  baseline: string;
  /** What is held against the target: a ratio to the baseline, unless `unit` says otherwise. */
  figure: number;
  unit?: string;
  /** Without one, the row only informs. */
  target?: { atMost: number } | { atLeast: number };
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

export function median(values: number[]): number {
  return quantile(values, 0.5);
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Prints a line of a Markdown table. */
export function printRow({ what, measured, baseline, figure, unit = '×', target }: Row): void {
  const result = `${Number(figure.toPrecision(3))}${unit}`;
  console.log(`| ${what} | ${measured} | ${baseline} | ${result} | ${verdict(figure, unit, target)} |`);
}

function verdict(figure: number, unit: string, target: Row['target']): string {
  if (!target) return '';
  const [bound, isMet] =
    'atMost' in target
      ? [`at most ${target.atMost}`, figure <= target.atMost]
      : [`at least ${target.atLeast}`, figure >= target.atLeast];
  return `${bound}${unit}${isMet ? '' : ': MISSED'}`;
}

/** One round's measurements of Snapwar and of its baseline, taken one straight after the other. */
export type Pair = [measured: number, baseline: number];

/** The two take turns to go first, so that neither a busy moment nor the order favours one of them. */
export async function inPairs(
  rounds: number,
  measure: (round: number) => Promise<number> | number,
  measureBaseline: (round: number) => Promise<number> | number,
): Promise<Pair[]> {
  const pairs: Pair[] = [];
  for (let round = 0; round < rounds; round++) {
    const baselineFirst = round % 2 === 1 ? await measureBaseline(round) : undefined;
    const measured = await measure(round);
    pairs.push([measured, baselineFirst ?? (await measureBaseline(round))]);
  }
  return pairs;
}

/** The figure is the median of the pairs' own ratios, which a machine that slows down for a while leaves alone. */
export function compare(what: string, pairs: Pair[], target: Row['target'], unit = 'ms'): Row {
  const show = (side: 0 | 1): string =>
    `${Number(median(pairs.map((pair) => pair[side])).toPrecision(3))} ${unit}`;
  return {
    what: `${what}, over ${pairs.length} pairs`,
    measured: show(0),
    baseline: show(1),
    figure: median(pairs.map(([measured, baseline]) => measured / baseline)),
    target,
  };
}
