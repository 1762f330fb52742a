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

export function compare(what: string, ms: number, baselineMs: number, atMost: number): Row {
  const show = (time: number): string => `${Number(time.toPrecision(3))} ms`;
  return {
    what,
    measured: show(ms),
    baseline: show(baselineMs),
    figure: ms / baselineMs,
    target: { atMost },
  };
}

/** Takes turns, so that a busy moment slows all alike. Returns a look-up of each one's median. */
export async function interleave<const Name>(
  names: Name[],
  runs: number,
  measure: (name: Name) => Promise<number> | number,
): Promise<(name: Name) => number> {
  const results = new Map<Name, number[]>(names.map((name) => [name, []]));
  for (let run = 0; run < runs; run++) {
    for (const [name, values] of results) values.push(await measure(name));
  }
  return (name) => median(results.get(name) ?? []);
}
