import type { Statistics } from '../games/statistics.ts';

const BAR_COLUMNS = 40;

/** A simulation's report. `unit` is what the length of a game is counted in. */
export function statisticsLines(statistics: Statistics, unit: string): string[] {
  const { games, mean, standardError, percentiles, wins, ties, histogram } = statistics;
  const share = (count: number) => [`${count}`, `${((100 * count) / games).toFixed(2)}%`];
  const tallest = Math.max(...histogram.map((bin) => bin.games));
  const bars = histogram.map((bin) => '█'.repeat(Math.round((BAR_COLUMNS * bin.games) / tallest)));
  const bins = histogram.map(({ from, to, games }) => [
    from === to ? `${from}` : `${from}-${to}`,
    ...share(games),
  ]);
  return [
    ...section(
      'Mean per game, with its standard error',
      Object.entries(mean).map(([measure, value]) => [
        measure.replace(/[A-Z]/, (capital) => ` ${capital.toLowerCase()}`),
        value.toFixed(2),
        `± ${standardError[measure]?.toFixed(2) ?? '?'}`,
      ]),
    ),
    ...section(
      `Percentiles of length, in ${unit}`,
      Object.entries(percentiles).map(([name, length]) => [name, `${length}`]),
    ),
    ...section('Wins by seat', [
      ...wins.map((count, seat) => [`Player ${seat + 1}`, ...share(count)]),
      ['Tied', ...share(ties)],
    ]),
    ...section(`Games by length, in ${unit}`, bins, bars),
  ];
}

/** A heading over rows that each have a label, right-aligned figures and perhaps a bar. */
function section(heading: string, rows: string[][], bars: string[] = []): string[] {
  const width = (column: number) => Math.max(...rows.map((cells) => cells[column]?.length ?? 0));
  const align = (cell: string, column: number) =>
    column ? cell.padStart(width(column)) : cell.padEnd(width(0));
  return [
    '',
    heading,
    ...rows.map((cells, row) => `  ${cells.map(align).join('  ')}  ${bars[row] ?? ''}`.trimEnd()),
  ];
}
